import Foundation

/// A folder under `Sources`, from the lowest to the highest.
enum SourceFloor: String, CaseIterable {
    case basics = "Basics"
    case domain = "Domain"
    case drawing = "Drawing"
    case adapters = "Adapters"
    case application = "Application"
    case interface = "Interface"

    func isAbove(_ other: SourceFloor) -> Bool {
        Self.allCases.prefix { $0 != self }.contains(other)
    }
}

/// The Swift files of a repository, and the modules that they make.
struct SourceTree: Sendable {
    struct Module {
        let floor: SourceFloor
        var files: [SourceFile] = []
    }

    let files: [SourceFile]
    /// By name. A C library's one file is its module map.
    private(set) var modules: [String: Module] = [:]
    /// The paths of the files under `Sources` that lie on no floor.
    private(set) var strays: [String] = []

    init(_ files: [SourceFile]) {
        self.files = files
        for file in files where file.path.hasPrefix("Sources/") {
            place(file)
        }
    }

    /// It walks the folders itself, because a copy of the repository need not have git.
    init(reading root: URL) throws {
        let paths = try Self.sourcePaths(in: "", under: root)
        let files = try paths.map { path in
            try SourceFile(path, String(contentsOf: root.appending(path: path), encoding: .utf8))
        }
        self.init(files)
    }

    /// That module, and all of ours that it imports, however indirectly.
    func modules(reachedFrom start: String) -> Set<String> {
        var reached: Set<String> = []
        var waiting = [start]
        while let name = waiting.popLast() {
            guard let module = modules[name], !reached.contains(name) else { continue }
            reached.insert(name)
            waiting += module.files.flatMap(\.imports)
        }
        return reached
    }

    /// A path is `Sources/Floor/Module/…`, or for a C library `Sources/Adapters/System/Module/…`.
    private mutating func place(_ file: SourceFile) {
        let folders = file.path.components(separatedBy: "/").dropFirst().dropLast()
        guard let floor = folders.first.flatMap(SourceFloor.init(rawValue:)),
            let name = folders.dropFirst().first(where: { $0 != "System" })
        else {
            strays.append(file.path)
            return
        }
        modules[name, default: Module(floor: floor)].files.append(file)
    }

    /// Hidden folders hold builds and tools, and links are not followed.
    private static func sourcePaths(in folder: String, under root: URL) throws -> [String] {
        let manager = FileManager.default
        let names = try manager.contentsOfDirectory(atPath: root.path + "/" + folder)
        var paths: [String] = []
        for name in names.sorted() where !name.hasPrefix(".") {
            let path = folder + name
            if name.hasSuffix(".swift") || name == "module.modulemap" {
                paths.append(path)
                continue
            }
            let attributes = try manager.attributesOfItem(atPath: root.path + "/" + path)
            if attributes[.type] as? FileAttributeType == .typeDirectory {
                paths += try sourcePaths(in: path + "/", under: root)
            }
        }
        return paths
    }
}
