"""Routes and maps of our own making."""

import io

from PIL import Image

METRES_PER_DEGREE = 111_195.08


def climb_gpx(metres, grade, name="Hill"):
    points = "".join(
        f'<trkpt lat="{46 + along / METRES_PER_DEGREE:.8f}" lon="10"><ele>{500 + along * grade}</ele></trkpt>'
        for along in range(0, metres + 1, 50)
    )
    return f"<gpx><trk><name>{name}</name><trkseg>{points}</trkseg></trk></gpx>"


def grid_osm(size, spacing=100, name="Street"):
    """`size` streets each way, north and east of 60° N, 25° E."""
    step, lines = spacing / METRES_PER_DEGREE, range(size)
    nodes = [
        f'<node id="{x * size + y}" lat="{60 + y * step}" lon="{25 + 2 * x * step}"/>' for x in lines for y in lines
    ]
    rows = [[x * size + y for y in lines] for x in lines] + [[x * size + y for x in lines] for y in lines]
    ways = [
        f'<way id="{index}">'
        + "".join(f'<nd ref="{node}"/>' for node in row)
        + f'<tag k="highway" v="residential"/><tag k="name" v="{name} {index}"/></way>'
        for index, row in enumerate(rows)
    ]
    return "<osm>" + "\n".join(nodes + ways) + "</osm>"


def terrarium_png(metres):
    """A level tile."""
    picture = io.BytesIO()
    Image.new("RGB", (256, 256), (*divmod(32768 + metres, 256), 0)).save(picture, "PNG")
    return picture.getvalue()
