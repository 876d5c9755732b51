// swift-tools-version: 6.2
import PackageDescription

/// A newer compiler's new warning must not stop a rider's release build.
let strict: [SwiftSetting] = [.treatAllWarnings(as: .error, .when(configuration: .debug))]

/// A folder under `Sources`. A module imports only from its own floor and those below it.
enum Floor: String {
    case interface = "Interface"
    case application = "Application"
    case adapters = "Adapters"
    case drawing = "Drawing"
    case domain = "Domain"
    case basics = "Basics"

    func path(of module: String) -> String { "Sources/\(rawValue)/\(module)" }

    @MainActor func module(_ name: String, imports: [Target.Dependency] = []) -> Target {
        .target(name: name, dependencies: imports, path: path(of: name), swiftSettings: strict)
    }
}

func systemLibrary(_ name: String, pkgConfig: String? = nil, apt: String, brew: String) -> Target {
    .systemLibrary(
        name: name,
        path: Floor.adapters.path(of: "System/\(name)"),
        pkgConfig: pkgConfig,
        providers: [.apt([apt]), .brew([brew])]
    )
}

/// The modules that do no I/O. Every one is a library product.
let pureModules: [Target] = [
    Floor.basics.module("Quantities"),
    Floor.basics.module("ByteCoding"),
    Floor.basics.module("TextFormats", imports: ["Quantities", "CLibXML"]),
    Floor.basics.module("Physiology", imports: ["Quantities"]),
    Floor.basics.module("FITCodec", imports: ["ByteCoding"]),
    Floor.basics.module("Meshes", imports: ["TextFormats"]),

    Floor.domain.module("Sensors", imports: ["Quantities", "ByteCoding"]),
    Floor.domain.module("Workouts", imports: ["Physiology", "TextFormats", "FITCodec"]),
    Floor.domain.module("Activities", imports: ["Physiology", "FITCodec", "TextFormats"]),
    Floor.domain.module("Strength", imports: ["Quantities", "TextFormats"]),
    Floor.domain.module("Routes", imports: ["Quantities", "ByteCoding", "TextFormats"]),
    Floor.domain.module("Simulator", imports: ["Sensors"]),
    Floor.domain.module("Riding", imports: ["Sensors", "Workouts", "Activities", "Routes"]),
    Floor.domain.module("Planning", imports: ["Activities", "Strength", "Workouts"]),

    Floor.drawing.module("Mannequin", imports: ["Meshes", "Strength"]),
    Floor.drawing.module("Cityscape", imports: ["Routes", "Meshes"]),
    Floor.drawing.module("Plots", imports: ["Workouts", "Activities", "Strength", "Routes"]),
]

let adapters: [Target] = [
    Floor.adapters.module("TrainingStore", imports: ["Riding", "Planning", "Archives", "CSQLite"]),
    Floor.adapters.module("HTTPServer", imports: ["Quantities", "CMicroHTTPD"]),
    Floor.adapters.module("Archives", imports: ["Quantities", "CArchive", "CZlib"]),
    Floor.adapters.module("OnlineServices", imports: ["Quantities"]),

    systemLibrary("CArchive", pkgConfig: "libarchive", apt: "libarchive-dev", brew: "libarchive"),
    systemLibrary("CLibXML", pkgConfig: "libxml-2.0", apt: "libxml2-dev", brew: "libxml2"),
    systemLibrary("CMicroHTTPD", pkgConfig: "libmicrohttpd", apt: "libmicrohttpd-dev", brew: "libmicrohttpd"),
    systemLibrary("CQREncode", pkgConfig: "libqrencode", apt: "libqrencode-dev", brew: "qrencode"),
    systemLibrary("CSQLite", apt: "libsqlite3-dev", brew: "sqlite"),
    systemLibrary("CZlib", apt: "zlib1g-dev", brew: "zlib"),
]

#if os(Linux)
    let radio: [Target.Dependency] = ["BlueZ"]
    let linking: [LinkerSetting] = []
    let platformTargets: [Target] = [
        .systemLibrary(
            name: "CSystemd",
            path: Floor.adapters.path(of: "System/CSystemd"),
            providers: [.apt(["libsystemd-dev"])]
        ),
        Floor.adapters.module("BlueZ", imports: ["Sensors", "CSystemd"]),
        // A stand-in for Apple's framework, so that our transport is compiled and tested here too.
        .target(name: "CoreBluetooth", path: "Tests/CoreBluetoothStandIn"),
        Floor.adapters.module("AppleBluetooth", imports: ["Sensors", "CoreBluetooth"]),
        .testTarget(name: "TransportTests", dependencies: ["BlueZ", "AppleBluetooth", "LiveRide", "TestSupport"]),
    ]
#else
    let hasBluetooth = Context.environment["PAINCAVE_NO_BLUETOOTH"] == nil
    let radio: [Target.Dependency] = hasBluetooth ? ["AppleBluetooth"] : []
    // macOS ends a program that touches Bluetooth without saying why it needs it.
    let usage = ["-sectcreate", "__TEXT", "__info_plist", Context.packageDirectory + "/packaging/Info.plist"]
    let linking: [LinkerSetting] = hasBluetooth ? [.unsafeFlags(usage.flatMap { ["-Xlinker", $0] })] : []
    let platformTargets: [Target] = hasBluetooth ? [Floor.adapters.module("AppleBluetooth", imports: ["Sensors"])] : []
#endif

let application: [Target] = [
    Floor.application.module("Logbook", imports: ["TrainingStore"]),
    Floor.application.module("Exchange", imports: ["Logbook", "OnlineServices"]),
    Floor.application.module("LiveRide", imports: ["TrainingStore", "Simulator"]),
]

let interface: [Target] = [
    .target(
        name: "WebApp",
        dependencies: ["LiveRide", "Exchange", "HTTPServer", "Plots", "Mannequin", "Cityscape", "CQREncode"],
        path: Floor.interface.path(of: "WebApp"),
        exclude: ["Assets"],
        swiftSettings: strict,
        plugins: ["EmbedAssets"]
    ),
    .executableTarget(
        name: "paincave",
        dependencies: ["WebApp"] + radio,
        path: Floor.interface.path(of: "paincave"),
        swiftSettings: strict,
        linkerSettings: linking
    ),
]

let tools: [Target] = [
    .executableTarget(name: "paincave-bench", dependencies: ["Activities"], path: "Benchmarks", swiftSettings: strict),
    .executableTarget(name: "AssetEmbedder", path: "Plugins/AssetEmbedder"),
    .plugin(name: "EmbedAssets", capability: .buildTool(), dependencies: ["AssetEmbedder"]),
]

let everyPureModule: [Target.Dependency] = pureModules.map { .target(name: $0.name) }
let tests: [Target] = [
    .target(name: "TestSupport", dependencies: ["Quantities"], path: "Tests/TestSupport"),
    .testTarget(name: "CoreTests", dependencies: everyPureModule + ["TestSupport", "Archives"]),
    .testTarget(name: "HubTests", dependencies: ["LiveRide", "Exchange", "TestSupport"]),
]

let libraries: [Product] = pureModules.map { .library(name: $0.name, targets: [$0.name]) }

let package = Package(
    name: "paincave",
    platforms: [.macOS(.v15), .iOS(.v18)],
    products: [.executable(name: "paincave", targets: ["paincave"])] + libraries,
    targets: [pureModules, adapters, platformTargets, application, interface, tools, tests].flatMap { $0 }
)
