/// A file format that an activity can be written in.
public struct ActivityFormat: Sendable {
    /// Every such format.
    public static let written: [ActivityFormat] = [
        ActivityFormat(ending: "fit") { $0.fitFile },
        ActivityFormat(ending: "tcx") { Array($0.tcxFile.utf8) },
        ActivityFormat(ending: "csv") { Array($0.csvFile.utf8) },
    ]

    /// Of a file's name, without the dot.
    public let ending: String
    /// Gives the whole file.
    public let write: @Sendable (Activity) -> [UInt8]
}
