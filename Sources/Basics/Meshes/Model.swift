import TextFormats

/// Rigid meshes in a tree, with one animation. The page's renderer and other programs both get it as binary glTF.
public struct Model: Sendable {
    /// One rigid part.
    public struct Node: Sendable {
        public let name: String
        /// The index of an earlier node, or nil for a root.
        public let parent: Int?
        public let mesh: Mesh
        /// Relative to the parent: one, or one for each of the model's times.
        public let placements: [Placement]

        public init(_ name: String, parent: Int? = nil, mesh: Mesh, placements: [Placement] = [Placement()]) {
            self.name = name
            self.parent = parent
            self.mesh = mesh
            self.placements = placements
        }
    }

    public var nodes: [Node]
    /// The seconds at which the animation has a frame. Empty for a model that stands still.
    public var times: [Double]
    /// Whatever else the page needs to show it.
    public var extras: JSON

    public init(nodes: [Node], times: [Double] = [], extras: JSON = [:]) {
        self.nodes = nodes
        self.times = times
        self.extras = extras
    }

    /// As a binary glTF file.
    public var glb: [UInt8] {
        GLBWriter(self).bytes
    }

    /// As a USDZ file, which Apple's devices show in the room at its real size.
    public var usdz: [UInt8] {
        USDZPackage(layer: Array(USDAWriter(self).text.utf8)).bytes
    }
}
