import json
import re
from urllib.parse import quote

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.engine import SEATS
from game.engine.rules import OPTIONS
from tests.server.party import ANYONE_BLIND, playing

TEXT = st.text(st.characters(), max_size=60)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_subnormal=False) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=4,
)


def document(api):
    return json.loads(api.request("GET", "/openapi.json")[2])


def values(schema, components):
    """What a schema allows, with anything at all in any place now and then."""
    if "$ref" in schema:
        return values(components[schema["$ref"].split("/")[-1]], components)
    if "anyOf" in schema:
        return st.one_of([values(choice, components) for choice in schema["anyOf"]])
    if "enum" in schema:
        fitting = st.sampled_from(schema["enum"])
    elif "properties" in schema:
        fields = {key: values(inner, components) for key, inner in schema["properties"].items()}
        required = {key: fields.pop(key) for key in schema.get("required", ())}
        fitting = st.fixed_dictionaries(required, optional=fields)
    elif schema["type"] == "array":
        fitting = st.lists(values(schema["items"], components), max_size=3)
    else:
        fitting = {
            "object": st.dictionaries(st.sampled_from(["preset", *OPTIONS]), ANYTHING, max_size=2),
            "string": st.just("ann@example.com") if schema.get("format") else TEXT,
            "integer": st.integers(schema.get("minimum"), schema.get("maximum")),
            "boolean": st.booleans(),
            "null": st.none(),
        }[schema["type"]]
    return st.integers(0, 5).flatmap(lambda luck: ANYTHING if luck == 5 else fitting)


def try_out(api, callers, method, path, bodies):
    statuses = set()

    @settings(derandomize=True, max_examples=10, deadline=None, suppress_health_check=list(HealthCheck))
    @given(bodies, TEXT)
    def send(body, search):
        for caller in callers if "{tableId}" in path else callers[:1]:
            where = path.removeprefix("/api/").format(tableId=caller.table)
            query = f"?search={quote(search, errors='surrogatepass')}"
            statuses.add(api.call(method, where + query, json.dumps(body).encode(), caller.headers)[0])

    send()
    return statuses


def test_generated_requests_draw_only_the_published_statuses_and_shapes(api):
    spec = document(api)
    waiting, bidding, exchanging, in_play = (api.table(SEATS[:n], rules=ANYONE_BLIND) for n in (2, 4, 4, 4))
    exchanging.bid("blind_nil", 3, 3, 3)
    in_play.play_until(playing)
    callers = [waiting["north"], bidding["east"], exchanging["east"], in_play["east"]]
    callers.append(api.person().near(waiting["north"]))
    operations = [(path, method, about) for path, item in spec["paths"].items() for method, about in item.items()]
    endings = ("concede", "leave", "terminate", "logout")
    statuses = set()
    for path, method, about in sorted(operations, key=lambda each: (each[0].endswith(endings), "logout" in each[0])):
        schema = about.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema")
        bodies = values(schema, spec["components"]["schemas"]) if schema else ANYTHING
        drawn = try_out(api, callers, method.upper(), path, bodies)
        assert drawn <= set(map(int, about["responses"])), path
        statuses |= drawn
    assert {200, 201, 400, 403, 409} <= statuses


def test_the_document_is_whole_and_has_a_page(api):
    spec = document(api)
    assert set(re.findall(r'"#/components/schemas/(\w+)"', json.dumps(spec))) <= set(spec["components"]["schemas"])
    assert '"422"' not in json.dumps(spec)
    assert b"/openapi.json" in api.request("GET", "/docs")[2]


def test_any_origin_may_call_and_an_unknown_route_is_json_too(api):
    status, headers, _ = api.request("OPTIONS", "/api/tables")
    assert (status, headers["access-control-allow-origin"]) == (204, "*")
    assert {"x-session-id", "x-spades-client"} <= set(headers["access-control-allow-headers"].split(", "))
    for method, path, wanted in (("GET", "/api/nothing", 404), ("DELETE", "/api/tables", 405), ("POST", "/docs", 404)):
        status, _, text = api.request(method, path)
        assert (status, list(json.loads(text))) == (wanted, ["error"])


def test_a_path_may_end_in_a_slash_and_no_reply_is_cached(api):
    status, headers, _ = api.request("GET", "/api/health/")
    assert (status, headers["cache-control"]) == (200, "no-store")
