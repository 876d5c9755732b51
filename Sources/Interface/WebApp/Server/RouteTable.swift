import HTTPMessages
import TextFormats

/// Every address. Where two patterns fit a path, the one that is listed first takes it.
enum RouteTable {
    /// An endpoint, with the values that a path gave its parameters.
    struct Route: Sendable {
        let endpoint: Endpoint
        let parameters: [String: String]
    }

    enum Match {
        case found(Route)
        case wrongMethod
        case unknownPath

        /// Who may learn that an address leads nowhere is decided as for any page.
        var access: Endpoint.Access {
            guard case .found(let route) = self else { return .pairedScreens }
            return route.endpoint.access
        }

        var pattern: String {
            guard case .found(let route) = self else { return "An unknown address" }
            return route.endpoint.pattern
        }

        func route() throws(Failure) -> Route {
            switch self {
            case .found(let route): return route
            case .wrongMethod: throw Failure(status: 405, message: "That address takes another method.")
            case .unknownPath: throw .notFound
            }
        }
    }

    static let endpoints = Array(groups.joined())

    private static let groups: [[Endpoint]] = [
        AssetRoutes.routes,
        PairingRoutes.routes,
        PhoneSetupRoutes.routes,
        ScreenRoutes.routes,
        TodayRoutes.routes,
        RideAPI.routes,
        RideRoutes.routes,
        EveryoneRoutes.routes,
        DeviceRoutes.routes,
        RelayRoutes.routes,
        WatchRoutes.routes,
        LibraryRoutes.routes,
        WorkoutRoutes.routes,
        EditorRoutes.routes,
        CalendarRoutes.routes,
        PlanRoutes.routes,
        ImportRoutes.routes,
        BackupRoutes.routes,
        HistoryRoutes.routes,
        ActivityRoutes.routes,
        CorrectionRoutes.routes,
        TrendsRoutes.routes,
        ConnectionRoutes.routes,
        MeasurementRoutes.routes,
        ShortcutAPI.routes,
        CourseRoutes.routes,
        SceneRoutes.routes,
        SettingsRoutes.routes,
        StrengthRoutes.routes,
        WeekRoutes.routes,
        RoutineRoutes.routes,
        RecordingRoutes.routes,
        QueuedChangeRoutes.routes,
        AwayRoutes.routes,
        JournalRoutes.routes,
        ExerciseRoutes.routes,
        FigureRoutes.routes,
        [.getWithoutHistory("/api", listEndpoints)],
    ]

    static func match(_ head: RequestHead) -> Match {
        let method = head.method == "HEAD" ? "GET" : head.method
        let segments = head.path.split(separator: "/").map(String.init)
        var match = Match.unknownPath
        for endpoint in endpoints {
            guard let parameters = endpoint.parameters(in: segments) else { continue }
            if endpoint.method == method {
                return .found(Route(endpoint: endpoint, parameters: parameters))
            }
            match = .wrongMethod
        }
        return match
    }

    private static func listEndpoints(_ request: AdmittedRequest) -> Response {
        let list = endpoints.map { endpoint -> JSON in
            ["method": endpoint.method, "path": endpoint.pattern, "body_limit_bytes": endpoint.mostBytes]
        }
        return .json(list.json)
    }
}
