import contextlib
import datetime
import sqlite3

from .measuring import median_seconds, report

RIDES = 84


def make_daily_rides(program, folder):
    """Simulated rides count for nothing, so they are marked as real, and spread over the days that levels look at."""
    (workout := folder / "w.txt").write_text("- 12m 60%\n\n3x\n- 12m 90%\n- 4m 50%")
    for _ in range(RIDES):
        program.run("ride", workout, "--simulate", "--speed", "max", "--ftp", 250, "--port", 0)
    with contextlib.closing(sqlite3.connect(program.data / "paincave.sqlite")) as database, database:
        for table in ("source", "activity"):
            database.execute(f"UPDATE {table} SET origin = 'live', start = start - 86400 * ({RIDES} + 1 - rowid)")


def coach(program, folder):
    make_daily_rides(program, folder)
    event = datetime.date.today() + datetime.timedelta(weeks=30)
    program.run("plan", "new", "--hours", 10, "--days", "mon,tue,thu,fri,sat,sun", "--event", event)
    hub = program.serve()
    hub.post("/welcome", units="metric", ftp=250)
    latest = program.json("history")[0]["id"]
    for path in ["/", "/plan", "/calendar", "/history", f"/history/{latest}"]:
        report(path.replace(latest, "ID"), median_seconds(lambda path=path: hub.page(path)) * 1000, "ms", under=50)


ALL = [coach]
