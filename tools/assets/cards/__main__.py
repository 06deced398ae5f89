from tools.assets.cards import build

build()
