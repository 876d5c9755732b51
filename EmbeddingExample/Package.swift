// swift-tools-version: 6.0
import PackageDescription

/// In a package of your own, write paincave's git URL here.
let enclosingClone = "file://" + Context.packageDirectory.dropLast("/EmbeddingExample".count)
let repository = Context.environment["PAINCAVE_GIT"] ?? enclosingClone

/// SwiftPM knows a package by the last part of its URL, without ".git".
let lastPart = repository.split(separator: "/").last ?? ""
let identity = String(lastPart.prefix { $0 != "." })

let package = Package(
    name: "embedding-example",
    platforms: [.macOS(.v15)],
    dependencies: [.package(url: repository, branch: "main")],
    targets: [
        .executableTarget(name: "embedded", dependencies: [.product(name: "PaincaveKit", package: identity)])
    ]
)
