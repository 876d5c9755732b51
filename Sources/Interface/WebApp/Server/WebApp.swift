import Exchange
import Foundation
import HTTPServer
import LiveRide
import Logbook
import Quantities
import Synchronization
import TextFormats
import TrainingStore

/// The hub's pages and API.
public final class WebApp: Sendable {
    static let routes: [Endpoint] = [
        AssetRoutes.routes, PairingPages.routes, TodayRoutes.routes, RideAPI.routes, RidePage.routes,
        DevicesPage.routes,
        BrowserRelay.routes, LibraryRoutes.routes, WorkoutRoutes.routes, EditorRoutes.routes,
        CalendarRoutes.routes,
        ImportRoutes.routes, HistoryRoutes.routes, ActivityRoutes.routes, TrendsRoutes.routes, ConnectionsPage.routes,
        MeasurementRoutes.routes, ShortcutAPI.routes, CourseRoutes.routes, SceneRoutes.routes, SettingsPage.routes,
        PeopleRoutes.routes, StrengthHome.routes, WeekEditor.routes, RecordingSheet.routes, JournalPages.routes,
        FigureRoutes.routes, [.get("/api") { _ in .json(routes.map(\.json).json) }],
    ].flatMap(\.self)

    let hub: Hub
    let store: Store
    let journal: RideJournal
    let secrets: Secrets
    let dispatcher: Dispatcher
    let accessControl: AccessControl
    let feed = RideFeed()
    let notices = Notices()
    /// Whom a screen shows until it has chosen someone.
    let defaultPersonID: Int
    private let lock: HubLock
    private let listening = Mutex<(server: HTTPServer, port: Int, isOnNetwork: Bool)?>(nil)

    public init(
        hub: Hub, store: Store, journal: RideJournal, secrets: Secrets, dispatcher: Dispatcher, lock: HubLock,
        defaultPerson: Person
    ) {
        self.hub = hub
        self.store = store
        self.journal = journal
        self.secrets = secrets
        self.dispatcher = dispatcher
        self.lock = lock
        accessControl = AccessControl(secrets: secrets)
        defaultPersonID = defaultPerson.id
        hub.observe(feed.publish)
    }

    var sceneryCache: SceneryCache { feed.sceneryCache }
    var port: Int { listening.withLock { $0?.port ?? 0 } }
    var isOnNetwork: Bool { listening.withLock { $0?.isOnNetwork ?? false } }

    /// Returns the port. Call it again to open or close the hub to the network.
    @discardableResult
    public func listen(port: Int, onNetwork: Bool) throws -> Int {
        try listening.withLock { listening in
            let server = listening?.server ?? HTTPServer { [self] in admit($0) }
            do {
                listening = try (server, server.listen(port: port, onAllAddresses: onNetwork), onNetwork)
            } catch {
                if let listening { try server.listen(port: listening.port, onAllAddresses: listening.isOnNetwork) }
                throw error
            }
            lock.announce(port: listening?.port ?? port, isOnNetwork: onNetwork)
            return listening?.port ?? port
        }
    }

    private func admit(_ head: RequestHead) -> Admission {
        let matches = Self.routes.compactMap { route in route.parameters(in: head.path).map { (route, $0) } }
        let match = matches.first { $0.0.method == (head.method == "HEAD" ? "GET" : head.method) }
        let (screen, personID): (String?, Int?)
        switch accessControl.check(
            head, access: match?.0.access ?? .pairedScreens, isNetworkOpen: head.isFromThisComputer || isOnNetwork)
        {
        case .refused(let response): return .refuse(response.secured)
        case .admitted(let id): (screen, personID) = (id, nil)
        case .shortcut(let id): (screen, personID) = (nil, id)
        }
        guard let (route, parameters) = match else {
            let failure =
                matches.isEmpty ? Failure.notFound : Failure(status: 405, message: "That address takes another method.")
            return .refuse(failure.response(to: head).secured)
        }
        @Sendable func respond(_ body: RequestContext.Body) -> Response {
            do {
                return try route.handler(
                    RequestContext(
                        app: self, head: head, parameters: parameters, body: body, screen: screen, personID: personID)
                ).secured
            } catch {
                return (error as? Failure ?? Failure(status: 400, message: "\(error)")).response(to: head).secured
            }
        }
        guard route.isUpload else { return .accept(mostBytes: route.mostBytes) { respond(.bytes($0)) } }
        let path = store.folder.uploadPath()
        return .spool(path: path, mostBytes: route.mostBytes) { respond(.file(path)) }
    }
}
