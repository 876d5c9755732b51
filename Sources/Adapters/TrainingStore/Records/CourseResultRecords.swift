import Routes

struct LapTimeRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case startSeconds = "start_s"
        case finishSeconds = "finish_s"
    }

    private let startSeconds: Int
    private let finishSeconds: Double?

    init(_ lap: LapTime) {
        startSeconds = lap.startSeconds
        finishSeconds = lap.finishSeconds
    }

    var lap: LapTime { LapTime(startSeconds: startSeconds, finishSeconds: finishSeconds) }
}

struct WayStretchRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case way
        case nodes
    }

    private let way: Int
    private let nodes: [Int]

    init(_ stretch: WayStretch) {
        way = stretch.way
        nodes = stretch.nodes
    }

    var stretch: WayStretch { WayStretch(way: way, nodes: nodes) }
}
