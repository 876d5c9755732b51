import Seams

/// How to reach the services on the internet, and where they are. Each is asked only when a person uses it.
public struct OutsideServices: Sendable {
    public var client: any WebClient
    public var concept2Address = "https://log.concept2.com"
    public var intervalsAddress = "https://intervals.icu/api/v1"
    public var nominatimAddress = "https://nominatim.openstreetmap.org"
    public var overpassAddress = "https://overpass-api.de/api"
    /// Of height tiles in the "terrarium" encoding. `/ZOOM/X/Y.png` is added to it.
    public var terrainAddress = "https://s3.amazonaws.com/elevation-tiles-prod/terrarium"

    public init(client: any WebClient = URLSessionClient()) {
        self.client = client
    }
}
