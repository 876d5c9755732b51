import Cityscape
import Quantities
import TextFormats

/// The 3D view behind the numbers, with its map and its turns.
struct RoadScene: View {
    let scenery: any Scenery
    let isInCity: Bool
    /// A real city's map needs its credit.
    let isRealMap: Bool
    let daylight: Daylight

    var body: Markup {
        Canvas(
            .id("scene"),
            .data("tile", Figure.whole(scenery.tileMetres)),
            .data("sight", Figure.whole(scenery.sightMetres)),
            .data("light", daylight.rawValue),
            .flag("data-horizon", if: scenery.groundSource != nil),
            .role("img"),
            .ariaLabel("The road ahead")
        )
        Section(.class("facts")) {
            P(.class("grade"), .shows("grade"))
            Div {
                P(.class("place"), .shows("place"))
                P(.shows("progress"))
                P(.shows("contest"))
                P(.shows("company"))
            }
        }
        Div(.class("ways")) {
            Div(.id("turns"), .role("group"), .ariaLabel("Ways on at the next junction"))
            P(.class("star"), .shows("star"))
        }
        Div(.class("mini-map")) {
            Canvas(.id("map"), .role("img"), .ariaLabel("Map"))
            P(.class("credit")) {
                if isRealMap {
                    MapCredit()
                }
                scenery.groundSource.map(TerrainCredit.init)
            }
        }
        KeyCommand(label: "Left", command: "turn?to=left", key: "ArrowLeft")
        KeyCommand(label: "Right", command: "turn?to=right", key: "ArrowRight")
    }
}
