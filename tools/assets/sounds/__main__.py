from tools.assets.sounds import build

build()
