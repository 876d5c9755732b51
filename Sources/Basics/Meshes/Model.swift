import Foundation
import TextFormats

/// Rigid meshes in a tree, with one animation. The page's renderer and other programs both get it as binary glTF.
public struct Model: Sendable {
    public struct Node: Sendable {
        public let name: String
        /// An earlier node.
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
    public var times: [Double]
    /// Whatever else the page needs to show it.
    public var extras: JSON

    public init(nodes: [Node], times: [Double] = [], extras: JSON = [:]) {
        self.nodes = nodes
        self.times = times
        self.extras = extras
    }

    public var glb: [UInt8] {
        var writer = GLBWriter()
        return writer.write(self)
    }
}

private struct GLBWriter {
    private static let (unsignedShort, unsignedInt, float) = (5123, 5125, 5126)
    /// glTF wants vertex colours in linear light; 16 bits keep the dark ones smooth.
    private static let linear: [UInt16] = (0...255).map { UInt16(pow(Double($0) / 255, 2.2) * 65_535) }

    private var buffer: [UInt8] = []
    private var views: [JSON] = []
    private var accessors: [JSON] = []

    mutating func write(_ model: Model) -> [UInt8] {
        var (nodes, meshes, channels, samplers) = ([JSON](), [JSON](), [JSON](), [JSON]())
        let span: JSON = ["min": [0], "max": [Double(Float(model.times.last ?? 0))]]
        let clock = model.times.isEmpty ? 0 : add(model.times.map(Float.init), Self.float, width: 1, span)
        let children = Dictionary(grouping: model.nodes.indices) { model.nodes[$0].parent }
        for (index, node) in model.nodes.enumerated() {
            let positions = node.placements.map { [$0.position.x, $0.position.y, $0.position.z] }
            let rotations = node.placements.map { [$0.rotation.x, $0.rotation.y, $0.rotation.z, $0.rotation.w] }
            var json: JSON = ["name": node.name, "translation": positions[0], "rotation": rotations[0]]
            if let own = children[index] { json = json.merging(["children": own]) }
            if !node.mesh.indices.isEmpty {
                json = json.merging(["mesh": meshes.count])
                meshes.append(["primitives": [primitive(node.mesh)]])
            }
            nodes.append(json)
            for (path, values) in [("translation", positions), ("rotation", rotations)]
            where values.contains(where: { $0 != values[0] }) {
                channels.append(["sampler": samplers.count, "target": ["node": index, "path": path] as JSON])
                samplers.append([
                    "input": clock, "output": add(values.joined().map(Float.init), Self.float, width: values[0].count),
                ])
            }
        }
        let material: JSON = ["pbrMetallicRoughness": ["metallicFactor": 0, "roughnessFactor": 0.7] as JSON]
        let document: JSON = [
            "asset": ["version": "2.0", "generator": "paincave"] as JSON, "scene": 0,
            "scenes": [["nodes": children[nil] ?? []] as JSON], "nodes": nodes, "meshes": meshes,
            "materials": [material],
            "accessors": accessors, "bufferViews": views, "buffers": [["byteLength": buffer.count] as JSON],
            "extras": model.extras,
        ]
        let animation: JSON =
            channels.isEmpty ? [:] : ["animations": [["channels": channels, "samplers": samplers] as JSON]]
        var text = Array(document.merging(animation).text.utf8)
        text += repeatElement(0x20, count: -text.count & 3)
        func word(_ number: Int) -> [UInt8] { withUnsafeBytes(of: UInt32(clamping: number).littleEndian, Array.init) }
        let parts = [
            Array("glTF".utf8), word(2), word(28 + text.count + buffer.count), word(text.count), Array("JSON".utf8),
            text,
        ]
        return Array(parts.joined()) + word(buffer.count) + "BIN\0".utf8 + buffer
    }

    private mutating func primitive(_ mesh: Mesh) -> JSON {
        var (positions, normals, colours) = ([Float](), [Float](), [UInt16]())
        var (low, high) = ([Float](repeating: .infinity, count: 3), [Float](repeating: -.infinity, count: 3))
        for vertex in mesh.vertices {
            for axis in 0..<3 {
                let value = Float(vertex.position[axis])
                positions.append(value)
                (low[axis], high[axis]) = (min(low[axis], value), max(high[axis], value))
                normals.append(Float(vertex.normal[axis]))
                colours.append(Self.linear[Int(vertex.colour >> (16 - 8 * axis) & 0xFF)])
            }
            colours.append(vertex.colour & .windows == 0 ? .max : .max / 2)
        }
        let attributes: JSON = [
            "POSITION": add(
                positions, Self.float, width: 3, ["min": low.map(Double.init), "max": high.map(Double.init)]),
            "NORMAL": add(normals, Self.float, width: 3),
            "COLOR_0": add(colours, Self.unsignedShort, width: 4, ["normalized": true]),
        ]
        return ["attributes": attributes, "indices": add(mesh.indices, Self.unsignedInt, width: 1), "material": 0]
    }

    /// Returns the accessor's index.
    private mutating func add(_ values: [some Numeric], _ type: Int, width: Int, _ more: JSON = [:]) -> Int {
        let start = buffer.count
        values.withUnsafeBytes { buffer += $0 }
        views.append(["buffer": 0, "byteOffset": start, "byteLength": buffer.count - start])
        let accessor: JSON = [
            "bufferView": views.count - 1, "componentType": type, "count": values.count / width,
            "type": width == 1 ? "SCALAR" : "VEC\(width)",
        ]
        accessors.append(accessor.merging(more))
        return accessors.count - 1
    }
}
