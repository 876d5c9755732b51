import PaincaveKit
import Testing

@testable import WebApp

/// Uses one route as a person would, on a new hub, and checks what it did or showed.
struct Visit: Sendable, CustomTestStringConvertible {
    static let all = Array(subjects.joined())

    private static let subjects: [[Visit]] = [
        ofProgram, ofScreens, ofSettings, ofToday, ofCalendar, ofRiding, ofScenery, ofDevices, ofWorkouts,
        ofHistory, ofRoutes, ofFiles, ofConnections, ofRoutine, ofRecording, ofRoutineEditor, ofJournal, ofPhoneSetup,
        ofExercises,
        ofSeveralRiders,
        ofConcept2,
        ofPlan,
        ofWatch,
    ]

    /// The method and the pattern, as in "GET /history/:id".
    let route: String
    private let steps: @Sendable (Site) throws -> Void

    init(_ route: String, _ steps: @escaping @Sendable (Site) throws -> Void) {
        self.route = route
        self.steps = steps
    }

    var testDescription: String { route }

    /// Returns the calls that the route table gave to this visit's route.
    func make(on site: Site) throws -> [Call] {
        try steps(site)
        return site.calls.filter { $0.endpoint?.name == route }
    }
}

extension Call {
    /// The one that the route table gives it to.
    var endpoint: Endpoint? {
        try? RouteTable.match(request.head).route().endpoint
    }
}

extension Endpoint {
    var name: String { "\(method) \(pattern)" }

    /// With no fields, and for things that do not exist.
    var bareCall: Call {
        Call(method: method, path: pattern.replacing(":", with: "unknown-"))
    }
}
