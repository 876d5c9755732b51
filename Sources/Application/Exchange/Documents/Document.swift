import Activities
import Quantities
import Riding
import Routes
import Strength
import Workouts

/// Whatever a file turned out to hold.
public enum Document: Sendable {
    case workout(WorkoutFile)
    /// One, but for a TCX file that holds a whole history.
    case activities([Activity], warnings: [String])
    case concept2Season(Concept2Season)
    case strengthLog(StrengthLog)
    case capture(Capture)
    case health(HealthFile)
    case route(Route, warnings: [String])
    case city(City, warnings: [String])
    case heights(HGTFile)

    /// A failure names the file.
    public init(_ file: InputFile) throws(Problem) {
        self = try file.naming { try DocumentReader(file).read() }
    }

    public var warnings: [String] {
        switch self {
        case .workout(let file): file.warnings
        case .activities(_, let warnings), .route(_, let warnings), .city(_, let warnings): warnings
        case .concept2Season(let season): season.warnings
        case .strengthLog(let log): log.skipped
        case .capture(let capture): capture.warnings
        case .health(let health): health.warnings
        case .heights(let file): file.warnings
        }
    }
}

/// A route, with what was wrong with its file.
public struct RouteFile: Sendable {
    public let route: Route
    public let warnings: [String]
}

/// For a command that takes one kind of file alone.
extension InputFile {
    public func workout() throws -> WorkoutFile {
        let document = try Document(self)
        return try naming {
            guard case .workout(let file) = document else { throw Problem("It is not a workout.") }
            return file
        }
    }

    /// Also an old outdoor ride. Any height files must cover it.
    public func route(on heights: [HGTFile] = []) throws -> RouteFile {
        var document = try Document(self)
        return try naming {
            if case .activities(let all, let warnings) = document, all.count == 1 {
                document = try .route(Route(name: name.stem, following: all[0].recording), warnings: warnings)
            }
            if !heights.isEmpty {
                document = try document.standing(on: heights)
            }
            guard case .route(let route, let warnings) = document else { throw Problem("It is not a route.") }
            return RouteFile(route: route, warnings: warnings)
        }
    }

    /// Plain, zipped or gzipped.
    public func heights() throws -> HGTFile {
        let document = try Document(self)
        return try naming {
            guard case .heights(let file) = document else { throw Problem("It is not an .hgt file of heights.") }
            return file
        }
    }

    /// Whatever its ending.
    public func capture() throws -> Capture {
        try naming { try Capture(text: text(atMost: Capture.mostBytes)) }
    }
}
