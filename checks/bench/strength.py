import datetime
import random
import re
import time

from .measuring import measured, median_seconds, report

SET_COUNT = 100_000
STAPLES = ["Push Up", "Pull Up", "Squat (Bodyweight)", "Lying Leg Raise", "Glute Bridge", "Triceps Dip"]
OTHERS = [f"Lift number {number}" for number in range(100)]


def write_log(path):
    """A workout of 30 sets every day. Six exercises have 10,000 sets each, and a hundred share the rest."""
    noise = random.Random(1)
    rows = []
    for days_ago in range(SET_COUNT // 30 + 1, 0, -1):
        day = datetime.date.today() - datetime.timedelta(days=days_ago)
        for name in STAPLES + noise.sample(OTHERS, 4):
            for order in (1, 2, 3):
                effort = f"{noise.randrange(0, 20) * 2.5},{noise.randint(3, 20)}"
                note = "Felt strong" if noise.random() < 0.05 else ""
                rows.append(f"{day} 18:00:00,Day {days_ago % 3},50m,{name},{order},{effort},{note}")
    header = "Date,Workout Name,Duration,Exercise Name,Set Order,Weight (kg),Reps,Notes"
    path.write_text("\n".join([header, *rows[-SET_COUNT:]]))
    return path


def strength(program, folder):
    seconds, peak = measured(program, "import", write_log(folder / "strong.csv"))
    report(f"100,000 sets imported, in {peak:.0f} MB of memory", seconds, "s", under=30)
    hub = program.serve()
    hub.post("/welcome", units="metric", training="strength")
    hub.post("/strength/setup", routine="as-logged", **{"push-up": 5, "pull-up": 5, "squat": 5})
    routine = re.search(r'href="(/strength/routines/[\w-]+)"', hub.page("/strength"))[1]
    name = re.search(r'href="(/strength/names/\w+)"', hub.page("/strength/names"))[1]
    hub.post("/strength/workout", ladders="push-up pull-up squat")
    assert "100,000" in hub.page("/strength/journal")

    yesterday = datetime.date.today() - datetime.timedelta(days=1)
    paths = [
        "/",
        "/strength",
        "/strength/setup",
        "/strength/week",
        "/strength/workout",
        "/strength/ladders/pull-up",
        "/strength/journal",
        "/strength/journal?page=150",
        "/strength/journal?q=pull",
        "/strength/journal?q=nowhere",
        "/strength/progress",
        "/strength/exercises",
        "/strength/exercises/pull-up-5",
        "/strength/exercises/pull-up-5?page=150",
        "/strength/names",
        "/strength/past-workout",
        "/away",
        "/away/workout",
    ]
    for path in [*paths, f"/strength/journal/{yesterday}", routine, f"{routine}/add", name]:
        report(path, median_seconds(lambda path=path: hub.page(path)) * 1000, "ms", under=50)

    def log_a_set():
        hub.post("/api/strength/1/log", exercise="pull-up-5", amount=8, id=time.monotonic_ns())

    report("logging a set of an exercise that has 10,000", median_seconds(log_a_set) * 1000, "ms", under=200)


ALL = [strength]
