import json
import re
from pathlib import Path

from django.urls import resolve

COLLECTION = json.loads((Path(__file__).parents[3] / "docs" / "mins-tutor.postman_collection.json").read_text())
VARIABLES = {variable["key"]: variable["value"] for variable in COLLECTION["variable"]} | {"base_url": ""}


def filled(text):
    return re.sub(r"\{\{(\w+)\}\}", lambda name: VARIABLES[name[1]], text)


def test_each_request_gets_the_status_that_the_collection_expects(api):
    for item in COLLECTION["item"]:
        request = item["request"]
        expected = int(re.search(r"status\((\d+)\)", item["event"][0]["script"]["exec"][0])[1])
        body = filled(request.get("body", {}).get("raw", ""))
        assert api.generic(request["method"], filled(request["url"]), body).status_code == expected, item["name"]


def test_the_collection_covers_every_route_in_the_schema(client):
    def route(method, path):
        return method.upper(), resolve(path).route

    covered = {route(item["request"]["method"], filled(item["request"]["url"])) for item in COLLECTION["item"]}
    paths = client.get("/tutor/schema").json()["paths"]
    described = {route(method, path) for path in paths if "/tutor/" in path for method in paths[path]}
    assert described <= covered
