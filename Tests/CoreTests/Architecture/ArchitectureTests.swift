import TestSupport
import Testing

@Suite struct ArchitectureTests {
    /// One line in a new file, and all the rules that it breaks.
    struct Addition: Sendable {
        let folder: String
        let line: String
        let broken: Set<ArchitectureRule>

        init(in folder: String, _ line: String, breaks broken: Set<ArchitectureRule>) {
            self.folder = folder
            self.line = line
            self.broken = broken
        }
    }

    private static let repository = Result { try SourceTree(reading: Shared.project) }

    /// It keeps every rule.
    private static let sample = [
        SourceFile("Sources/Interface/paincave/A.swift", "import PaincaveKit\nimport Archives"),
        SourceFile("Sources/Interface/PaincaveKit/A.swift", "import WebApp"),
        SourceFile("Sources/Interface/WebApp/A.swift", "import Logbook"),
        SourceFile("Sources/Application/Logbook/A.swift", "import TrainingStore"),
        SourceFile("Sources/Adapters/TrainingStore/A.swift", "import Riding"),
        SourceFile("Sources/Adapters/Archives/A.swift", "internal import CArchive"),
        SourceFile("Sources/Adapters/System/CArchive/module.modulemap", ""),
        SourceFile("Sources/Adapters/System/CLibXML/module.modulemap", ""),
        SourceFile("Sources/Drawing/Plots/A.swift", "import Riding"),
        SourceFile("Sources/Domain/Riding/A.swift", "import Foundation\nimport TextFormats"),
        SourceFile("Sources/Basics/TextFormats/A.swift", "internal import CLibXML"),
    ]

    @Test(arguments: ArchitectureRule.allCases)
    func theRepositoryKeepsTheRule(_ rule: ArchitectureRule) throws {
        #expect(try rule.breaches(in: Self.repository.get()) == [])
    }

    /// A rule about a module that has been renamed, or about files that were not found, could not fail.
    @Test func theRulesSeeWhatTheyAreAbout() throws {
        let tree = try Self.repository.get()
        let paths = tree.files.map(\.path)
        #expect(ArchitectureRule.lackedByIOS.subtracting(tree.modules.keys) == [])
        #expect(tree.modules(reachedFrom: ArchitectureRule.kit).contains(ArchitectureRule.store))
        #expect(paths.contains("Package.swift"))
        #expect(paths.contains("Tests/CoreTests/Architecture/ArchitectureTests.swift"))
    }

    @Test(arguments: [
        Addition(in: "Sources/Loose", "", breaks: [.everySourceLiesOnAFloor]),
        Addition(in: "Sources/Domain/Riding/Deep", "import Plots", breaks: [.importsNeverPointUp]),
        Addition(in: "Sources/Basics/TextFormats", "    public import Riding", breaks: [.importsNeverPointUp]),
        Addition(in: "Sources/Domain/Riding", "// import Plots", breaks: []),
        Addition(
            in: "Sources/Drawing/Plots",
            "internal import CLibXML",
            breaks: [.importsNeverPointUp, .pureModulesImportNoAdapter]
        ),
        Addition(
            in: "Sources/Interface/paincave",
            "@_exported import struct TrainingStore.Store",
            breaks: [.theInterfaceNeverTouchesTheStore]
        ),
        Addition(
            in: "Sources/Interface/WebApp",
            "@_spi(Storage) import Logbook",
            breaks: [.theInterfaceNeverTouchesTheStore]
        ),
        Addition(in: "Sources/Application/LiveRide", "@_spi(Storage) import Logbook", breaks: []),
        Addition(in: "Sources/Interface/PaincaveKit", "import Archives", breaks: [.theKitNeedsNoLibraryThatIOSLacks]),
        Addition(in: "Sources/Adapters/TrainingStore", "import CArchive", breaks: [.theKitNeedsNoLibraryThatIOSLacks]),
        Addition(in: "Tests", String(repeating: "a", count: 121), breaks: [.linesFitTheColumns]),
        Addition(in: "Tests", String(repeating: "é", count: 120), breaks: []),
    ])
    func aLineBreaksJustTheRulesThatForbidIt(_ addition: Addition) {
        let tree = SourceTree(Self.sample + [SourceFile(addition.folder + "/New.swift", addition.line)])
        let broken = ArchitectureRule.allCases.filter { !$0.breaches(in: tree).isEmpty }
        #expect(Set(broken) == addition.broken)
    }
}
