/// The numbers of the fields that are read, by message, as in OpenStreetMap's `fileformat.proto` and `osmformat.proto`.
enum PBFFields {
    enum BlobHeader: Int {
        case type = 1
        case dataSize = 3
    }

    enum Blob: Int {
        case raw = 1
        case rawSize = 2
        case zlibData = 3
    }

    enum HeaderBlock: Int {
        case requiredFeatures = 4
    }

    enum PrimitiveBlock: Int {
        case stringTable = 1
        case groups = 2
        case granularity = 17
        case latitudeOffset = 19
        case longitudeOffset = 20
    }

    enum StringTable: Int {
        case strings = 1
    }

    enum PrimitiveGroup: Int {
        case node = 1
        case denseNodes = 2
        case way = 3
        case relation = 4
    }

    enum Node: Int {
        case id = 1
        case keys = 2
        case values = 3
        case latitude = 8
        case longitude = 9
    }

    enum DenseNodes: Int {
        case ids = 1
        case latitudes = 8
        case longitudes = 9
        case keysAndValues = 10
    }

    enum Way: Int {
        case id = 1
        case keys = 2
        case values = 3
        case nodeIDs = 8
        /// These two are only in a file with the feature "LocationsOnWays".
        case latitudes = 9
        case longitudes = 10
    }

    enum Relation: Int {
        case keys = 2
        case values = 3
        case memberIDs = 9
        case memberTypes = 10
    }
}
