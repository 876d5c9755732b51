import Foundation
import Quantities

/// The whole path of a folder that the owner has typed.
func writableFolder(_ typed: String) throws -> String {
    let path = NSString(string: typed.trimmingCharacters(in: .whitespaces)).expandingTildeInPath
    guard path.hasPrefix("/"), access(path + "/.", W_OK) == 0 else {
        throw Problem(
            "paincave cannot write to that folder. Give the whole path of one that exists on the hub's computer."
        )
    }
    return path
}
