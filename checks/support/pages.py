"""Finds every kind of page by following links."""

import html
import json
import re


def every_page(hub):
    """One address for each route that gives a whole page, and one for each activity, route and city."""
    routes = [route["path"] for route in json.loads(hub.page("/api")) if route["method"] == "GET"]
    waiting = [
        path for path in routes if ":" not in path and not re.search(r"^/api|\.\w+$|/done$|^/certificate|^/away", path)
    ]
    found = {}
    while waiting:
        path = waiting.pop(0)
        bare = path.split("?")[0]
        kind = next((route for route in routes if re.fullmatch(re.sub(r":\w+", "[^/]+", route), bare)), None)
        key = bare if re.fullmatch(r"/(history|routes|workouts)/\w{10,}", bare) else kind
        if kind is None or key in found or re.search(r"\.\w+$|/export/|/original/|^/assets", bare):
            continue
        body = hub.page(path)
        found[key] = path if body.startswith("<!doctype") else None
        waiting += [html.unescape(link) for link in re.findall(r'<a [^>]*href="(/[^"#]*)', body)]
    return [path for path in found.values() if path]
