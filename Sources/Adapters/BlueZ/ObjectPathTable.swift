import Sensors

/// The devices that are connected or being connected, and the object paths that belong to each.
struct ObjectPathTable {
    /// Whose packets come from a path.
    struct Source {
        let device: DeviceID
        let characteristic: GATTID
    }

    private struct Link {
        let path: String
        /// Nil until BlueZ has resolved the device's services.
        var characteristicPaths: [GATTID: String]?
    }

    private var links: [DeviceID: Link] = [:]
    private var sourcesByPath: [String: Source] = [:]

    var devices: [DeviceID] { Array(links.keys) }

    func contains(_ device: DeviceID) -> Bool {
        links[device] != nil
    }

    func isConnecting(_ device: DeviceID) -> Bool {
        guard let link = links[device] else { return false }
        return link.characteristicPaths == nil
    }

    func path(of device: DeviceID) -> String? {
        links[device]?.path
    }

    func path(of characteristic: GATTID, on device: DeviceID) -> String? {
        links[device]?.characteristicPaths?[characteristic]
    }

    /// The device under which that object lies, if its characteristics are in use.
    func connectedDevice(above path: String) -> DeviceID? {
        links.first { $0.value.characteristicPaths != nil && path.hasPrefix($0.value.path + "/") }?.key
    }

    func source(at path: String) -> Source? {
        sourcesByPath[path]
    }

    mutating func startConnecting(_ device: DeviceID, at path: String) {
        remove(device)
        links[device] = Link(path: path)
    }

    mutating func finishConnecting(_ device: DeviceID, characteristicPaths: [GATTID: String]) {
        links[device]?.characteristicPaths = characteristicPaths
        for (characteristic, path) in characteristicPaths {
            sourcesByPath[path] = Source(device: device, characteristic: characteristic)
        }
    }

    mutating func remove(_ device: DeviceID) {
        let link = links.removeValue(forKey: device)
        guard let paths = link?.characteristicPaths?.values else { return }
        for path in paths {
            sourcesByPath[path] = nil
        }
    }
}
