// swift-tools-version: 6.0
import PackageDescription

/// In a package of your own, write paincave's git URL here.
let repository = Context.environment["PAINCAVE_GIT"] ?? "file://" + Context.packageDirectory.dropLast("/Example".count)
let identity = String(repository.split(separator: "/").last?.split(separator: ".").first ?? "")

let package = Package(
    name: "example",
    platforms: [.macOS(.v15)],
    dependencies: [.package(url: repository, branch: "main")],
    targets: [
        .executableTarget(
            name: "example",
            dependencies: ["Quantities", "Workouts", "Sensors"].map { .product(name: $0, package: identity) }
        )
    ]
)
