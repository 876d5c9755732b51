/// A mesh's vertices as glTF wants them: one flat list for each attribute.
struct VertexAttributes {
    /// glTF wants vertex colours in linear light; 16 bits keep the dark ones smooth.
    private static let linearLight: [UInt16] = (0...255).map { (level: UInt8) in
        UInt16(Colour.linearLight(ofLevel: level) * Double(UInt16.max))
    }

    private(set) var positions: [Float] = []
    private(set) var normals: [Float] = []
    /// Red, green, blue and alpha.
    private(set) var colours: [UInt16] = []
    /// The corners of the box that holds the positions.
    private(set) var low = [Float](repeating: .infinity, count: 3)
    private(set) var high = [Float](repeating: -.infinity, count: 3)

    init(_ mesh: Mesh) {
        for vertex in mesh.vertices {
            for axis in 0..<3 {
                let position = Float(vertex.position[axis])
                positions.append(position)
                low[axis] = min(low[axis], position)
                high[axis] = max(high[axis], position)
                normals.append(Float(vertex.normal[axis]))
            }
            append(vertex.colour)
        }
    }

    private mutating func append(_ colour: Colour) {
        let red = UInt8(truncatingIfNeeded: colour >> 16)
        let green = UInt8(truncatingIfNeeded: colour >> 8)
        let blue = UInt8(truncatingIfNeeded: colour)
        let finish = UInt16(colour >> 24)
        colours.append(Self.linearLight[Int(red)])
        colours.append(Self.linearLight[Int(green)])
        colours.append(Self.linearLight[Int(blue)])
        colours.append(UInt16.max - finish * (UInt16.max / 255))
    }
}
