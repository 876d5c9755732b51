/// What the compiler does not enforce: SwiftPM lets a module import anything that happens to be built before it.
enum ArchitectureRule: CaseIterable {
    case everySourceLiesOnAFloor
    case importsNeverPointUp
    case pureModulesImportNoAdapter
    case theInterfaceNeverTouchesTheStore
    case theKitNeedsNoLibraryThatIOSLacks
    case linesFitTheColumns

    static let kit = "PaincaveKit"
    static let store = "TrainingStore"
    static let lackedByIOS: Set = [
        "HTTPServer", "Archives", "QRCodes", "CMicroHTTPD", "CArchive", "CQREncode", "Certificates", "CGnuTLS",
    ]
    private static let columns = 120

    /// Each says where the rule is broken.
    func breaches(in tree: SourceTree) -> [String] {
        switch self {
        case .everySourceLiesOnAFloor:
            return tree.strays
        case .importsNeverPointUp:
            return tree.imports { $0.importedFloor.isAbove($0.floor) && !$0.isXMLParser }
        case .pureModulesImportNoAdapter:
            let pureFloors: [SourceFloor] = [.basics, .domain, .drawing]
            return tree.imports { pureFloors.contains($0.floor) && $0.importedFloor == .adapters && !$0.isXMLParser }
        case .theInterfaceNeverTouchesTheStore:
            let imports = tree.imports { $0.floor == .interface && $0.imported == Self.store }
            let files = tree.files.filter { $0.path.hasPrefix("Sources/Interface/") }
            return imports + Self.lines(of: files) { $0.contains("@_spi") }
        case .theKitNeedsNoLibraryThatIOSLacks:
            let reached = tree.modules(reachedFrom: Self.kit)
            return tree.imports { reached.contains($0.module) && Self.lackedByIOS.contains($0.imported) }
        case .linesFitTheColumns:
            // Counting bytes is far quicker, and rules out nearly every line.
            return Self.lines(of: tree.files) { $0.utf8.count > Self.columns && $0.count > Self.columns }
        }
    }

    private static func lines(of files: [SourceFile], where isBreach: (String) -> Bool) -> [String] {
        var places: [String] = []
        for file in files {
            for (index, line) in file.lines.enumerated() where isBreach(line) {
                places.append("\(file.path):\(index + 1)")
            }
        }
        return places
    }
}

/// One of our modules importing another.
private struct Import {
    let module: String
    let floor: SourceFloor
    let imported: String
    let importedFloor: SourceFloor

    /// The one exception. libxml2 lies with the other C libraries, but is only given bytes, and does no I/O.
    var isXMLParser: Bool { module == "TextFormats" && imported == "CLibXML" }
}

extension SourceTree {
    fileprivate func imports(where isBreach: (Import) -> Bool) -> [String] {
        var places: [String] = []
        for (name, module) in modules {
            for file in module.files {
                for imported in file.imports {
                    guard let floor = modules[imported]?.floor else { continue }
                    let link = Import(module: name, floor: module.floor, imported: imported, importedFloor: floor)
                    if isBreach(link) {
                        places.append("\(file.path) imports \(imported)")
                    }
                }
            }
        }
        return places.sorted()
    }
}
