import TextFormats

/// A number that glTF can hold.
protocol GLTFComponent: Numeric {
    /// OpenGL's code for the type.
    static var componentType: Int { get }
}

extension UInt16: GLTFComponent {
    static var componentType: Int { 5123 }
}

extension UInt32: GLTFComponent {
    static var componentType: Int { 5125 }
}

extension Float: GLTFComponent {
    static var componentType: Int { 5126 }
}

/// A glTF file's binary data, with the views and accessors that say what lies where.
struct GLTFBuffer {
    enum ElementType: String {
        case scalar = "SCALAR"
        case vector3 = "VEC3"
        case vector4 = "VEC4"

        var componentCount: Int {
            switch self {
            case .scalar: 1
            case .vector3: 3
            case .vector4: 4
            }
        }
    }

    private(set) var bytes: [UInt8] = []
    private(set) var views: [JSON] = []
    private(set) var accessors: [JSON] = []

    /// Returns the index of the new accessor, which also gets the members of `details`.
    mutating func add<Component: GLTFComponent>(
        _ components: [Component],
        as type: ElementType,
        details: JSON = [:]
    ) -> Int {
        let start = bytes.count
        components.withUnsafeBytes { bytes += $0 }
        let view: JSON = ["buffer": 0, "byteOffset": start, "byteLength": bytes.count - start]
        let accessor: JSON = [
            "bufferView": views.count,
            "componentType": Component.componentType,
            "count": components.count / type.componentCount,
            "type": type.rawValue,
        ]
        views.append(view)
        accessors.append(accessor.merging(details))
        return accessors.count - 1
    }
}
