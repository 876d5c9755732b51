// swift-tools-version: 6.0
import PackageDescription

/// A folder under `Sources`. A module imports only from its own floor and those below it.
enum Floor: String {
    case interface = "Interface"
    case application = "Application"
    case adapters = "Adapters"
    case drawing = "Drawing"
    case domain = "Domain"
    case basics = "Basics"

    func path(of module: String) -> String { "Sources/\(rawValue)/\(module)" }

    func module(_ name: String, imports: [Target.Dependency] = []) -> Target {
        .target(name: name, dependencies: imports, path: path(of: name))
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
    Floor.basics.module("FITCodec", imports: ["ByteCoding", "Quantities"]),
    Floor.basics.module("Meshes", imports: ["TextFormats"]),
    Floor.basics.module("HTTPMessages"),
    Floor.basics.module("Seams", imports: ["Quantities"]),

    Floor.domain.module("Sensors", imports: ["Quantities", "ByteCoding"]),
    Floor.domain.module("Workouts", imports: ["Physiology", "TextFormats", "FITCodec"]),
    Floor.domain.module("Activities", imports: ["Physiology", "FITCodec", "TextFormats"]),
    Floor.domain.module("Strength", imports: ["Quantities", "TextFormats"]),
    Floor.domain.module("Routes", imports: ["Quantities", "ByteCoding", "TextFormats", "FITCodec"]),
    Floor.domain.module("Simulator", imports: ["Sensors"]),
    Floor.domain.module("Riding", imports: ["Sensors", "Workouts", "Activities", "Routes"]),
    Floor.domain.module("Planning", imports: ["Activities", "Strength", "Workouts"]),
    Floor.domain.module("People", imports: ["Riding", "Strength"]),
    Floor.domain.module("Upkeep", imports: ["People", "Seams"]),

    Floor.drawing.module("Mannequin", imports: ["Meshes", "Strength"]),
    Floor.drawing.module("Cityscape", imports: ["Routes", "Meshes"]),
    Floor.drawing.module("Plots", imports: ["Workouts", "Activities", "Strength", "Routes"]),
]

let adapters: [Target] = [
    Floor.adapters.module("DataFiles", imports: ["TextFormats"]),
    Floor.adapters.module("ZlibCodec", imports: ["CZlib"]),
    Floor.adapters.module(
        "TrainingStore",
        imports: ["People", "Planning", "Seams", "DataFiles", "ZlibCodec", "CSQLite"]
    ),
    Floor.adapters.module("OnlineServices", imports: ["Seams"]),
    Floor.adapters.module("Sockets", imports: ["HTTPMessages", "Seams"]),
    Floor.adapters.module("DirectConnect", imports: ["Sensors", "Sockets"]),

    // These need libraries that iOS lacks. Only the command line links them, and passes them in.
    Floor.adapters.module("HTTPServer", imports: ["HTTPMessages", "Seams", "Sockets", "CMicroHTTPD"]),
    Floor.adapters.module("Certificates", imports: ["Seams", "CGnuTLS"]),
    Floor.adapters.module("Archives", imports: ["Seams", "CArchive"]),
    Floor.adapters.module("QRCodes", imports: ["Seams", "CQREncode"]),
    Floor.adapters.module("Pictures", imports: ["CPNG"]),

    systemLibrary("CArchive", pkgConfig: "libarchive", apt: "libarchive-dev", brew: "libarchive"),
    systemLibrary("CGnuTLS", pkgConfig: "gnutls", apt: "libgnutls28-dev", brew: "gnutls"),
    systemLibrary("CLibXML", pkgConfig: "libxml-2.0", apt: "libxml2-dev", brew: "libxml2"),
    systemLibrary("CMicroHTTPD", pkgConfig: "libmicrohttpd", apt: "libmicrohttpd-dev", brew: "libmicrohttpd"),
    systemLibrary("CPNG", pkgConfig: "libpng", apt: "libpng-dev", brew: "libpng"),
    systemLibrary("CQREncode", pkgConfig: "libqrencode", apt: "libqrencode-dev", brew: "qrencode"),
    systemLibrary("CSQLite", apt: "libsqlite3-dev", brew: "sqlite"),
    systemLibrary("CZlib", apt: "zlib1g-dev", brew: "zlib"),
]

#if os(Linux)
    let radio: [Target.Dependency] = ["BlueZ", "Avahi"]
    let radioFlags: [SwiftSetting] = []
    let linking: [LinkerSetting] = []
    let platformLibraries = ["BlueZ"]
    let platformTargets: [Target] = [
        .systemLibrary(
            name: "CSystemd",
            path: Floor.adapters.path(of: "System/CSystemd"),
            providers: [.apt(["libsystemd-dev"])]
        ),
        Floor.adapters.module("DBus", imports: ["CSystemd"]),
        Floor.adapters.module("BlueZ", imports: ["Sensors", "DBus", "Sockets"]),
        Floor.adapters.module("Avahi", imports: ["DBus", "Sockets"]),
        // A stand-in for Apple's framework, so that our transport is compiled and tested here too.
        .target(name: "CoreBluetooth", path: "Tests/CoreBluetoothStandIn"),
        Floor.adapters.module("AppleBluetooth", imports: ["Sensors", "CoreBluetooth"]),
        .testTarget(
            name: "TransportTests",
            dependencies: ["BlueZ", "AppleBluetooth", "DirectConnect", "LiveRide", "TestSupport"]),
    ]
#else
    let hasBluetooth = Context.environment["PAINCAVE_NO_BLUETOOTH"] == nil
    let radio: [Target.Dependency] = hasBluetooth ? ["AppleBluetooth"] : []
    // Not `canImport`, which would find the module of an earlier build.
    let radioFlags: [SwiftSetting] = hasBluetooth ? [.define("APPLE_BLUETOOTH")] : []
    // macOS ends a program that touches Bluetooth without saying why it needs it.
    let usage = ["-sectcreate", "__TEXT", "__info_plist", Context.packageDirectory + "/packaging/Info.plist"]
    let linking: [LinkerSetting] = hasBluetooth ? [.unsafeFlags(usage.flatMap { ["-Xlinker", $0] })] : []
    let platformLibraries = hasBluetooth ? ["AppleBluetooth"] : []
    let platformTargets: [Target] = hasBluetooth ? [Floor.adapters.module("AppleBluetooth", imports: ["Sensors"])] : []
#endif

let application: [Target] = [
    Floor.application.module("Logbook", imports: ["TrainingStore"]),
    Floor.application.module("Exchange", imports: ["Logbook", "OnlineServices", "Upkeep"]),
    Floor.application.module("LiveRide", imports: ["Logbook", "Simulator"]),
]

let interface: [Target] = [
    .target(
        name: "WebApp",
        dependencies: ["LiveRide", "Exchange", "HTTPMessages", "Plots", "Mannequin", "Cityscape"],
        path: Floor.interface.path(of: "WebApp"),
        exclude: ["Assets"],
        plugins: ["EmbedAssets"]
    ),
    Floor.interface.module("PaincaveKit", imports: ["WebApp"]),
    .executableTarget(
        name: "paincave",
        dependencies: ["PaincaveKit", "HTTPServer", "Certificates", "Archives", "QRCodes", "Pictures", "DirectConnect"]
            + radio,
        path: Floor.interface.path(of: "paincave"),
        swiftSettings: radioFlags,
        linkerSettings: linking
    ),
]

let tools: [Target] = [
    .executableTarget(name: "paincave-bench", dependencies: ["Activities"], path: "Benchmarks"),
    .executableTarget(name: "AssetEmbedder", path: "Plugins/AssetEmbedder"),
    .plugin(name: "EmbedAssets", capability: .buildTool(), dependencies: ["AssetEmbedder"]),
]

let everyPureModule: [Target.Dependency] = pureModules.map { .target(name: $0.name) }
let tests: [Target] = [
    .target(name: "TestSupport", dependencies: ["Quantities"], path: "Tests/TestSupport"),
    .testTarget(name: "CoreTests", dependencies: everyPureModule + ["TestSupport", "ZlibCodec"]),
    .testTarget(
        name: "HubTests", dependencies: ["PaincaveKit", "Archives", "Certificates", "Pictures", "TestSupport"]),
]

let libraryNames = pureModules.map(\.name) + ["PaincaveKit", "DirectConnect", "Pictures"] + platformLibraries
let libraries: [Product] = libraryNames.map { .library(name: $0, targets: [$0]) }

let targets = [pureModules, adapters, platformTargets, application, interface, tools, tests].flatMap { $0 }

extension Target.Dependency {
    var targetName: String? {
        switch self {
        case .byNameItem(let name, _), .targetItem(let name, _): name
        default: nil
        }
    }
}

/// The names of the Swift modules that a target imports, directly or through others.
func modules(behind target: Target, among all: [Target]) -> Set<String> {
    let names = target.dependencies.compactMap(\.targetName)
    let imported = all.filter { $0.type == .regular && names.contains($0.name) }
    return imported.reduce(Set(imported.map(\.name))) { $0.union(modules(behind: $1, among: all)) }
}

// SwiftPM rebuilds a module only when one that it names has changed. After an update, one that uses a type of any
// other would keep that type's old layout, and crash.
for (target, names) in zip(targets, targets.map { modules(behind: $0, among: targets) }) {
    let indirect = names.subtracting(target.dependencies.compactMap(\.targetName))
    target.dependencies += indirect.sorted().map { .target(name: $0) }
}

let package = Package(
    name: "paincave",
    platforms: [.macOS(.v15), .iOS(.v18)],
    products: [.executable(name: "paincave", targets: ["paincave"])] + libraries,
    targets: targets
)
