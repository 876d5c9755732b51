// swift-tools-version: 6.0
import PackageDescription

let moduleNames = ["Workouts", "Activities", "Strength", "Routes", "Riding", "Cityscape", "Pictures"]
let modules: [Target.Dependency] = moduleNames.map { .product(name: $0, package: "paincave") }

let package = Package(
    name: "fuzz",
    platforms: [.macOS(.v15)],
    dependencies: [.package(name: "paincave", path: "..")],
    targets: [.executableTarget(name: "fuzz", dependencies: modules)]
)
