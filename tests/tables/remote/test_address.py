import pytest

from game.tables.remote.address import BadAddress, display_address, invitation, plain_name, read_invitation, server_url


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("192.168.1.20:3000", "http://192.168.1.20:3000"),
        (" 192.168.1.20\r\n", "http://192.168.1.20:3000"),
        ("\ufeff１９２.１６８.１.２０：４０００", "http://192.168.1.20:4000"),
        ("HTTP://Example.com:80/api/", "http://example.com:80"),
        ("http://example.com", "http://example.com"),
        ("<wss://example.com/spades/>", "https://example.com/spades"),
        ("[::1]:3000", "http://[::1]:3000"),
        ("bücher.example", "http://xn--bcher-kva.example:3000"),
    ],
)
def test_an_address_has_one_spelling_which_reads_back_as_it_is_shown(typed, url):
    assert server_url(typed) == url
    assert server_url(display_address(url)) == url


@pytest.mark.parametrize(
    "typed",
    ["", "my house", "192.168.20", "300.1.1.1", "a:99999", "a:0", "a:b", "ftp://a", "me@a", "a?b=c", "[::", "a." * 150],
)
def test_what_is_no_address_is_refused_in_a_short_sentence(typed):
    with pytest.raises(BadAddress) as refusal:
        server_url(typed)
    assert len(str(refusal.value)) < 110


@pytest.mark.parametrize("text", [invitation("a.example:3000", "K7M2XQ"), "a.example:3000, Code: k7m-2xq.\n"])
def test_an_invitation_holds_an_address_and_a_code(text):
    assert read_invitation(text) == ("a.example:3000", "K7M2XQ")
    assert read_invitation("a.example:3000") is None


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("http://192.168.1.20:3000/join/K7M2XQ", "http://192.168.1.20:3000"),
        ("192.168.1.20:3000/JOIN/k7m2xq/\r\n", "192.168.1.20:3000"),
        ("<https://a.example/spades/join/K7M2XQ?from=chat#top>", "https://a.example/spades"),
        ("Come and play: http://[::1]:3000/join/K7M2XQ. We start at 8", "http://[::1]:3000"),
    ],
)
def test_a_link_holds_an_address_and_a_code_even_within_a_message(text, address):
    assert read_invitation(text) == (address, "K7M2XQ")


@pytest.mark.parametrize("text", ["http://a.example/join/", "http://a.example/join/K7M2XQ9", "/join/K7M2XQ"])
def test_a_link_without_both_is_no_invitation(text):
    assert read_invitation(text) is None


def test_a_name_loses_its_control_characters_and_nothing_else():
    assert plain_name("  Zoe\u0308\t\x1b[31m\u202e <b> 美\n") == "Zoë [31m <b> 美"
    assert plain_name("x" * 300) == "x" * 40
