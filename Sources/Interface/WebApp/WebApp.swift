import DataFiles
import Exchange
import Foundation
import HTTPMessages
import LiveRide
import Logbook
import OnlineServices
import Quantities
import Seams
import Synchronization

/// The hub's pages and API, as a function from a request to a response.
public final class WebApp: Sendable {
    /// What the pages need of the world outside.
    public struct Surroundings: Sendable {
        public var archiver: any Archiver = NoArchiver()
        public var services = OutsideServices()
        /// With none, the pages offer no other screens.
        public var listener: (any Listener)?
        /// With none, the pages are served over plain HTTP alone.
        public var https: HTTPSParts?
        /// With none, a screen is paired by typing the code.
        public var qrEncoder: QRCode.Encoder?
        /// With none, the pages do not offer to fetch heights.
        public var pngDecoder: PNGDecoder?
        /// Where Zwift would keep its workouts on this computer.
        public var zwiftFolder: String?
        /// With none, Settings offers no checkup.
        public var doctor: Doctor?

        public init() {}
    }

    public let network: NetworkAccess
    public let screens: Screens
    /// Nil without an archiver.
    public let backups: AutomaticBackups?

    let household: Household
    let hub: Hub
    let dispatcher: Dispatcher
    let surroundings: Surroundings
    /// Whom a screen shows until it has chosen someone.
    let defaultPerson: PersonID

    let accessControl: AccessControl
    let cityFinder: CityFinder
    let groundFinder: GroundFinder?
    let feed: RideFeed
    /// New at each start, so that a phone never keeps the files of an earlier program.
    let edition = String.random(length: 12)
    let imports = OpenImports()
    let notices = Notices()
    let rideChart = RideChartCache()
    let sceneryCache = SceneryCache()

    private let isStopped = Atomic(false)

    /// A screen shows `logbook`'s person until it chooses another.
    public init(logbook: Logbook, hub: Hub, dispatcher: Dispatcher, lock: HubLock, surroundings: Surroundings) throws {
        self.hub = hub
        self.dispatcher = dispatcher
        self.surroundings = surroundings
        household = logbook.household
        defaultPerson = logbook.person.id
        screens = try Screens(of: household)
        backups = AutomaticBackups(of: household, archiver: surroundings.archiver)
        let secure = SecureAccess(parts: surroundings.https, household: household)
        network = NetworkAccess(listener: surroundings.listener, secure: secure, lock: lock)
        accessControl = AccessControl(screens: screens, network: network)
        cityFinder = CityFinder(services: surroundings.services)
        groundFinder = surroundings.pngDecoder.map { GroundFinder(services: surroundings.services, pngDecoder: $0) }
        feed = RideFeed(hub: hub, sceneryCache: sceneryCache)
        hub.observe { [weak feed] _ in feed?.noteNews() }
    }

    /// Answers a request that is all in memory. It returns when the answer is ready, which for an import takes a while.
    public func respond(to request: Request) -> Response {
        let admission = admit(request.head)
        switch admission {
        case .refuse(let response):
            return response
        case _ where request.body.count > admission.mostBytes:
            return .tooLarge(mostBytes: admission.mostBytes)
        case .accept(_, let handler):
            return handler(request.body)
        case .spool(let path, _, let handler):
            guard FileManager.default.createFile(atPath: path, contents: Data(request.body)) else { return .noRoom }
            return handler()
        }
    }

    /// The first half of `respond`, for a server that has not read the body yet.
    public func admit(_ head: RequestHead) -> Admission {
        guard !isStopped.load(ordering: .relaxed) else { return .refuse(.stopped) }
        let match = RouteTable.match(head)
        do {
            let caller = try accessControl.identifyCaller(of: head, access: match.access)
            return try admission(of: head, to: match.route(), from: caller)
        } catch {
            return .refuse(answer(to: error, of: head, pattern: match.pattern))
        }
    }

    /// Opens the socket, or moves it between this computer and the whole network. Returns the port.
    @discardableResult
    public func listen(port: Int, onNetwork: Bool) throws -> Int {
        let opened = try network.listen(port: port, onNetwork: onNetwork) { [weak self] head in
            self?.admit(head) ?? .refuse(.stopped)
        }
        hub.setOpenToNetwork(onNetwork)
        return opened
    }

    /// Takes no more connections or requests, and ends every stream.
    public func stop() {
        isStopped.store(true, ordering: .relaxed)
        network.stopListening()
        accessControl.closeAllStreams()
    }

    private func admission(of head: RequestHead, to route: RouteTable.Route, from caller: Caller) -> Admission {
        @Sendable func respond(body: RequestBody) -> Response {
            do {
                let request = AdmittedRequest(app: self, head: head, route: route, caller: caller, body: body)
                return try route.endpoint.handler(request).secured
            } catch {
                return answer(to: error, of: head, pattern: route.endpoint.pattern)
            }
        }
        let mostBytes = route.endpoint.mostBytes
        switch route.endpoint.bodyKind {
        case .form:
            return .accept(mostBytes: mostBytes) { respond(body: .form($0)) }
        case .raw:
            return .accept(mostBytes: mostBytes) { respond(body: .raw($0)) }
        case .upload:
            let path = household.folder.temporaryPath()
            return .spool(path: path, mostBytes: mostBytes) {
                defer { unlink(path) }
                return respond(body: .upload(path: path))
            }
        }
    }

    /// A fault of the hub's own is logged, by the route's pattern: the address itself may hold personal text.
    private func answer(to error: any Error, of head: RequestHead, pattern: String) -> Response {
        if let refusal = error as? AccessRefusal {
            return refusal.response.secured
        }
        let failure = Failure(error)
        if failure.isFaultOfHub {
            household.log.error("\(ownText: pattern) failed with status \(failure.status): \(kindOf: error)")
        }
        return failure.response(to: head).secured
    }
}
