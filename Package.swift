// swift-tools-version: 6.2
import PackageDescription

/// The modules that do no I/O, each with what it imports. Every one is a library product.
let core: KeyValuePairs<String, [Target.Dependency]> = [
    "Quantities": [],
    "ByteCoding": [],
    "TextFormats": ["Quantities", "CLibXML"],
    "Physiology": ["Quantities"],
    "FITCodec": ["ByteCoding"],
    "Sensors": ["Quantities", "ByteCoding"],
    "Workouts": ["Physiology", "TextFormats", "FITCodec"],
    "Activities": ["Physiology", "FITCodec", "TextFormats"],
    "Strength": ["Quantities", "TextFormats"],
    "Meshes": ["TextFormats"],
    "Mannequin": ["Meshes", "Strength"],
    "Routes": ["Quantities", "ByteCoding", "TextFormats"],
    "Cityscape": ["Routes", "Meshes"],
    "Simulator": ["Sensors"],
    "Riding": ["Sensors", "Workouts", "Activities", "Routes"],
    "Planning": ["Activities", "Strength"],
    "Plots": ["Workouts", "Activities", "Strength", "Routes"],
]

let edgesAndUseCases: KeyValuePairs<String, [Target.Dependency]> = [
    "TrainingStore": ["Riding", "Planning", "Archives", "CSQLite"],
    "HTTPServer": ["Quantities", "CMicroHTTPD"],
    "Logbook": ["TrainingStore"],
    "Archives": ["Quantities", "CArchive", "CZlib"],
    "OnlineServices": ["Quantities"],
    "Exchange": ["Logbook", "OnlineServices"],
    "LiveRide": ["TrainingStore", "Simulator"],
]

/// A newer compiler's new warning must not stop a rider's release build.
let strict: [SwiftSetting] = [.treatAllWarnings(as: .error, .when(configuration: .debug))]

func library(_ name: String, pkgConfig: String? = nil, apt: String, brew: String) -> Target {
    .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.apt([apt]), .brew([brew])])
}

#if os(Linux)
    let radio: [Target.Dependency] = ["BlueZ"]
    let linking: [LinkerSetting] = []
    let platformTargets: [Target] = [
        .systemLibrary(name: "CSystemd", providers: [.apt(["libsystemd-dev"])]),
        .target(name: "BlueZ", dependencies: ["Sensors", "CSystemd"], swiftSettings: strict),
        // A stand-in for Apple's framework, so that our transport is compiled and tested here too.
        .target(name: "CoreBluetooth", path: "Tests/CoreBluetoothStandIn"),
        .target(name: "AppleBluetooth", dependencies: ["Sensors", "CoreBluetooth"], swiftSettings: strict),
        .testTarget(name: "TransportTests", dependencies: ["BlueZ", "AppleBluetooth", "LiveRide", "TestSupport"]),
    ]
#else
    let hasBluetooth = Context.environment["PAINCAVE_NO_BLUETOOTH"] == nil
    let radio: [Target.Dependency] = hasBluetooth ? ["AppleBluetooth"] : []
    // macOS ends a program that touches Bluetooth without saying why it needs it.
    let usage = ["-sectcreate", "__TEXT", "__info_plist", Context.packageDirectory + "/packaging/Info.plist"]
    let linking: [LinkerSetting] = hasBluetooth ? [.unsafeFlags(usage.flatMap { ["-Xlinker", $0] })] : []
    let platformTargets: [Target] =
        hasBluetooth ? [.target(name: "AppleBluetooth", dependencies: ["Sensors"], swiftSettings: strict)] : []
#endif

let otherTargets: [Target] = [
    library("CLibXML", pkgConfig: "libxml-2.0", apt: "libxml2-dev", brew: "libxml2"),
    library("CArchive", pkgConfig: "libarchive", apt: "libarchive-dev", brew: "libarchive"),
    library("CZlib", apt: "zlib1g-dev", brew: "zlib"),
    .executableTarget(name: "paincave-bench", dependencies: ["Activities"], path: "Benchmarks", swiftSettings: strict),
    library("CSQLite", apt: "libsqlite3-dev", brew: "sqlite"),
    library("CMicroHTTPD", pkgConfig: "libmicrohttpd", apt: "libmicrohttpd-dev", brew: "libmicrohttpd"),
    library("CQREncode", pkgConfig: "libqrencode", apt: "libqrencode-dev", brew: "qrencode"),
    .executableTarget(name: "AssetEmbedder", path: "Plugins/AssetEmbedder"),
    .plugin(name: "EmbedAssets", capability: .buildTool(), dependencies: ["AssetEmbedder"]),
    .target(
        name: "WebApp",
        dependencies: ["LiveRide", "Exchange", "HTTPServer", "Plots", "Mannequin", "Cityscape", "CQREncode"],
        exclude: ["Assets"], swiftSettings: strict, plugins: ["EmbedAssets"]),
    .executableTarget(
        name: "paincave", dependencies: ["WebApp"] + radio, swiftSettings: strict, linkerSettings: linking),
    .target(name: "TestSupport", dependencies: ["Quantities"], path: "Tests/TestSupport"),
    .testTarget(name: "CoreTests", dependencies: core.map { .target(name: $0.key) } + ["TestSupport", "Archives"]),
    .testTarget(name: "HubTests", dependencies: ["LiveRide", "Exchange", "TestSupport"]),
]

let package = Package(
    name: "paincave",
    platforms: [.macOS(.v15), .iOS(.v18)],
    products: [.executable(name: "paincave", targets: ["paincave"])]
        + core.map { .library(name: $0.key, targets: [$0.key]) },
    targets: (Array(core) + edgesAndUseCases).map {
        .target(name: $0.key, dependencies: $0.value, swiftSettings: strict)
    }
        + platformTargets + otherTargets
)
