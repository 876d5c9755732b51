import HTTPMessages
import LiveRide
import Logbook
import Riding
import Sensors

enum DeviceRoutes {
    static let routes: [Endpoint] = [
        .get("/devices", page),
        .get("/devices/list") { .html(lists(for: $0)) },
        .get("/devices/setup", setupPage),
        .post("/devices/setup", setUp),
        .post("/devices/choose", choose),
        .post("/devices/address", chooseByAddress),
        .post("/devices/forget", forget),
        .post("/devices/spin-down", startSpinDown),
        .post("/devices/source", preferSource),
    ]

    private static func page(_ context: RequestContext) throws -> Response {
        try context.hub.connectDevices(of: context.logbook)
        let page = DevicesPage(
            lists: lists(for: context),
            donePath: context.ownSnapshot.ticket == nil ? "/" : "/ride",
            offersNetwork: context.hub.hasNetworkTransport,
            offersWatch: !context.hub.broadcastChannels.isEmpty
        )
        return context.page("Devices", in: .settings) { page }
    }

    private static func lists(for context: RequestContext) -> DeviceLists {
        DeviceLists(
            survey: context.hub.survey(for: context.person), snapshot: context.ownSnapshot, units: context.units)
    }

    private static func setupPage(_ context: RequestContext) throws -> Response {
        let devices = context.ownSnapshot.devices
        let id = context.form["device"].map(DeviceID.init(rawValue:))
        // It may have been forgotten on another screen.
        guard let id, let device = devices.first(where: { $0.id == id }) else {
            return context.redirect(to: "/devices")
        }

        let bikes = devices.filter { $0.isMachine && $0.setup.kind?.sport == .cycling }
        return context.page(device.name, in: .settings) {
            DeviceSetupPage(device: device, id: id, bikes: bikes)
        }
    }

    /// It changes only what is sent.
    private static func setUp(_ context: RequestContext) throws -> Response {
        let form = context.form
        var command = try SetUpDevice(device(in: form))
        if form.has("name") {
            command.label = .set(form["name"])
        }
        if form.has("fitted_to") {
            command.fittedTo = .set(form["fitted_to"].map(DeviceID.init(rawValue:)))
        }
        if form.has("program") {
            command.isProgrammed = form.isYes("program")
        }
        try context.hub.setUp(command, for: context.logbook)
        return context.redirect(to: "/devices", saying: Notice("Saved."))
    }

    private static func choose(_ context: RequestContext) throws -> Response {
        try context.hub.choose(device(in: context.form), for: context.logbook)
        return context.redirect(to: "/devices")
    }

    private static func chooseByAddress(_ context: RequestContext) throws -> Response {
        let address = try NetworkAddress(typed: context.form["address"] ?? "")
        try context.hub.chooseTrainer(at: address, for: context.logbook)
        return context.redirect(to: "/devices")
    }

    private static func forget(_ context: RequestContext) throws -> Response {
        try context.hub.forget(device(in: context.form), for: context.logbook)
        return context.redirect(to: "/devices")
    }

    private static func startSpinDown(_ context: RequestContext) throws -> Response {
        try context.hub.startSpinDown(of: device(in: context.form))
        return context.redirect(to: "/devices")
    }

    /// With no device, paincave chooses again.
    private static func preferSource(_ context: RequestContext) throws -> Response {
        let form = context.form
        guard let metric: Metric = try form.choice("metric") else { throw Failure.notFound }
        let source = form["device"].map { SourceID(device: DeviceID(rawValue: $0), protocolID: form["protocol"] ?? "") }
        try context.hub.prefer(source, for: metric, in: context.logbook)
        return context.redirect(to: "/devices")
    }

    private static func device(in form: FormFields) throws -> DeviceID {
        try DeviceID(rawValue: form.required("device"))
    }
}
