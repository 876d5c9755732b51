import Exchange
import Foundation
import HTTPMessages
import LiveRide
import OnlineServices
import Seams
import Sensors
import WebApp

extension Paincave {
    /// What a hub is made of. Only the folder is needed; all that the system may lack is passed in.
    public struct Configuration: Sendable {
        /// Where everything is kept. It is made if it is not there. One hub at a time can use it.
        public var dataFolder: URL
        /// The ways to devices, such as `AppleTransport()`. A device is reached through the one that found it.
        public var transports: [any Transport]
        /// The way to trainers on Wi-Fi or Ethernet.
        public var networkTransport: (any NetworkTransport)?
        /// The ways to watches and other apps, such as a transport's `broadcaster`. None is started until someone
        /// switches it on.
        public var broadcasters: [BroadcastChannel: any Broadcaster] = [:]

        /// Whom a screen shows until it chooses someone. They are added if they are new. Nil is the first person.
        public var personName: String?
        /// Every ride is on the simulated bike, and counts toward nothing.
        public var simulatesBike = false
        /// Any other than real time is only for a simulated bike or a replay.
        public var pace = Pace.real

        public var clock = WallClock.system
        /// Nil writes to standard error.
        public var log: Log?
        /// intervals.icu, OpenStreetMap's search and maps, and height tiles.
        public var services = OutsideServices()

        /// Without one there are no backups, "Export everything" or zipped imports. Each is refused with a message.
        public var archiver: any Archiver = NoArchiver()
        /// Without one, the pages offer no other screens.
        public var listener: (any Listener)?
        /// Without them, other screens use plain HTTP alone.
        package var https: HTTPSParts?
        /// Without one, Settings offers no checkup.
        package var doctor: Doctor?
        /// Without one, another screen is paired by typing its code.
        public var qrEncoder: QRCode.Encoder?
        /// Without one, heights come from `.hgt` files alone, and none are fetched.
        public var pngDecoder: PNGDecoder?
        /// Where Zwift would keep its workouts, so that the library can offer to import them.
        public var zwiftFolder: String?
        /// Where a ride goes, as a file, if the hub stops while the data folder has no room for it. They are tried in
        /// this order, and the next start takes the ride back in.
        public var rescueFolders: [URL] = []

        public init(dataFolder: URL, transports: [any Transport] = []) {
            self.dataFolder = dataFolder
            self.transports = transports
        }
    }
}
