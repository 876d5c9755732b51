"""Concept2's Logbook, as its API documents it."""

import json
import math

TOKEN = "a-personal-token"
USUAL_PAGE, LARGEST_PAGE = 50, 250


def result(number):
    """2,000 m in 8:00 and as many tenths as its number, one each morning from 1 January 2025."""
    day = f"2025-{number // 28 + 1:02}-{number % 28 + 1:02}"
    return {
        "id": number + 1,
        "user_id": 1,
        "date": f"{day} 07:30:00",
        "timezone": "Europe/Oslo" if number % 2 else None,
        "date_utc": None,
        "distance": 2000,
        "type": ("rower", "skierg", "bike")[number % 3],
        "time": 4800 + number,
        "time_formatted": "8:00.0",
        "workout_type": "FixedDistanceSplits",
        "source": "ErgData",
        "weight_class": "H",
        "verified": True,
        "ranked": False,
        "comments": None,
        "stroke_rate": 26,
        "drag_factor": 120,
    }


def logbook(results, next_links_to):
    """The answers of a `MockService`. Like the real one, it names a next page that must not be given the token."""

    def answer(request):
        if request.headers["Authorization"] != f"Bearer {TOKEN}":
            return 401, json.dumps({"message": "Invalid token", "status_code": 401}).encode(), {}
        if (request.method, request.path) != ("GET", "/api/users/me/results"):
            return 404, json.dumps({"message": "Not found", "status_code": 404}).encode(), {}

        page, size = int(request.query.get("page", 1)), min(int(request.query.get("number", USUAL_PAGE)), LARGEST_PAGE)
        shown, page_count = results[(page - 1) * size : page * size], math.ceil(len(results) / size)
        pagination = {
            "total": len(results),
            "count": len(shown),
            "per_page": size,
            "current_page": page,
            "total_pages": page_count,
            "links": {"next": f"{next_links_to}{request.path}?page={page + 1}"} if page < page_count else [],
        }
        return 200, json.dumps({"data": shown, "meta": {"pagination": pagination}}).encode(), {}

    return answer
