// swift-tools-version: 6.0
import PackageDescription

let modules = ["Workouts", "Activities", "Strength", "Routes", "Riding", "Cityscape"]
let package = Package(
    name: "fuzz",
    platforms: [.macOS(.v15)],
    dependencies: [.package(name: "paincave", path: "..")],
    targets: [.executableTarget(name: "fuzz", dependencies: modules.map { .product(name: $0, package: "paincave") })]
)
