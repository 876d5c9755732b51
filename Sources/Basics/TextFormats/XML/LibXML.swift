internal import CLibXML

enum LibXML {
    private static let initialisation: Void = xmlInitParser()

    /// libxml2 must be set up once, before two threads use it.
    static func initialiseOnce() {
        _ = initialisation
    }
}

/// How libxml2 hands over an element's attributes.
typealias XMLStringList = UnsafeMutablePointer<UnsafePointer<xmlChar>?>
