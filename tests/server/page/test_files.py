import json

import pytest

from game.cli import main
from game.server.page.files import MEDIA_TYPES, web_folder
from game.server.page.invitation import qr_svg, server_urls


def test_every_file_of_the_page_is_served_whole_with_its_type_and_checked_again_each_time(api):
    for path in filter(lambda path: path.is_file(), web_folder().rglob("*")):
        url = f"/web/{path.relative_to(web_folder()).as_posix()}"
        status, headers, content = api.request("GET", url)
        assert (status, content, headers["cache-control"]) == (200, path.read_bytes(), "no-cache")
        assert headers["content-type"].partition(";")[0] == MEDIA_TYPES[path.suffix]
        assert api.request("GET", url, headers={"if-none-match": headers["etag"]})[0] == 304


def test_a_date_alone_never_keeps_an_old_file(api):
    later = {"if-modified-since": "Fri, 01 Jan 2100 00:00:00 GMT"}
    assert api.request("GET", "/web/assets/icons.svg", headers=later)[0] == 200


def test_sound_can_be_read_in_parts_as_safari_needs(api):
    status, _, content = api.request("GET", "/web/assets/sounds/music.mp3", headers={"range": "bytes=0-1"})
    assert (status, len(content)) == (206, 2)


@pytest.mark.parametrize("path", ["/web/nothing.js", "/web/../settings.py", "/web/%2e%2e/log.py", "/web/%00", "/web/"])
def test_nothing_but_the_pages_files_is_served(api, path):
    status, _, content = api.request("GET", path)
    assert (status, list(json.loads(content))) == (404, ["error"])


def test_a_link_uses_the_address_that_the_page_was_opened_at(api):
    host = {"host": "spades.test:3000"}
    link = "http://spades.test:3000/join/CFG234"
    assert json.loads(api.request("GET", "/join/cfg234/link", headers=host)[2]) == {"link": link, "others": []}
    assert api.request("GET", "/join/CFG234/qr.svg", headers=host)[2] == qr_svg(link)
    assert api.request("GET", f"/join/{'C' * 5000}/qr.svg")[0] == 404
    assert api.request("GET", "/join/CFG234/qr.svg", headers={"host": "x" * 5000})[0] == 400


def test_a_host_who_opened_the_page_at_localhost_is_given_the_networks_address():
    lan = ["http://192.168.1.20:3000", "http://10.0.0.2:3000"]
    assert server_urls(None, "http://localhost:3000", lan) == lan
    assert server_urls(None, lan[1], lan) == lan[::-1]


def test_the_public_url_is_in_links_views_and_the_terminal(start):
    api = start("--public-url", "HTTPS://Spades.example.org/")
    assert api.table()["north"].state()["publicUrl"] == "https://spades.example.org"
    assert json.loads(api.request("GET", "/join/CFG234/link")[2])["link"] == "https://spades.example.org/join/CFG234"
    assert api.server.process.stdout.readline() == "Play in a browser at https://spades.example.org\n"


@pytest.mark.parametrize("url", ["spades.example.org", "https://example.org/spades", "ftp://example.org", "http://"])
def test_a_public_url_must_be_an_origin(url, capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--public-url", url])
    assert "is not an address like" in capsys.readouterr().err
