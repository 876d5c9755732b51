import TextFormats

/// Writes a model as binary glTF 2.0: a header, a chunk of JSON, and a chunk of the numbers that it points into.
struct GLBWriter {
    private static let version = 2
    private static let fileHeaderBytes = 12
    private static let chunkHeaderBytes = 8
    private static let chunkAlignment = 4

    private let model: Model
    /// The nodes under each parent. Under nil are the roots.
    private let children: [Int?: [Int]]
    private var buffer = GLTFBuffer()
    private var timesAccessor = 0
    private var nodes: [JSON] = []
    private var meshes: [JSON] = []
    private var channels: [JSON] = []
    private var samplers: [JSON] = []

    init(_ model: Model) {
        self.model = model
        children = Dictionary(grouping: model.nodes.indices) { model.nodes[$0].parent }
        addTimes()
        for (index, node) in model.nodes.enumerated() {
            add(node, at: index)
        }
    }

    var bytes: [UInt8] {
        var text = Array(document.text.utf8)
        while !text.count.isMultiple(of: Self.chunkAlignment) {
            text.append(UInt8(ascii: " "))
        }
        let length = Self.fileHeaderBytes + 2 * Self.chunkHeaderBytes + text.count + buffer.bytes.count

        var file = Array("glTF".utf8)
        file.reserveCapacity(length)
        file += Self.word(Self.version)
        file += Self.word(length)
        Self.appendChunk(text, type: "JSON", to: &file)
        Self.appendChunk(buffer.bytes, type: "BIN\0", to: &file)
        return file
    }

    private var document: JSON {
        let asset: JSON = ["version": "2.0", "generator": "paincave"]
        let scene: JSON = ["nodes": children[nil] ?? []]
        let surface: JSON = ["metallicFactor": 0, "roughnessFactor": 0.7]
        let material: JSON = ["pbrMetallicRoughness": surface]
        let binaryChunk: JSON = ["byteLength": buffer.bytes.count]
        let still: JSON = [
            "asset": asset,
            "scene": 0,
            "scenes": [scene],
            "nodes": nodes,
            "meshes": meshes,
            "materials": [material],
            "accessors": buffer.accessors,
            "bufferViews": buffer.views,
            "buffers": [binaryChunk],
            "extras": model.extras,
        ]
        guard !channels.isEmpty else { return still }
        let animation: JSON = ["channels": channels, "samplers": samplers]
        return still.merging(["animations": [animation]])
    }

    private mutating func addTimes() {
        let times = model.times.map(Float.init)
        guard let end = times.last else { return }
        timesAccessor = buffer.add(times, as: .scalar, details: ["min": [0], "max": [Double(end)]])
    }

    private mutating func add(_ node: Model.Node, at index: Int) {
        let translations = node.placements.map { [$0.position.x, $0.position.y, $0.position.z] }
        let rotations = node.placements.map { [$0.rotation.x, $0.rotation.y, $0.rotation.z, $0.rotation.w] }
        var json: JSON = ["name": node.name, "translation": translations[0], "rotation": rotations[0]]
        if let ownChildren = children[index] {
            json = json.merging(["children": ownChildren])
        }
        if !node.mesh.indices.isEmpty {
            json = json.merging(["mesh": meshes.count])
            add(node.mesh)
        }
        nodes.append(json)
        animate("translation", ofNode: index, frames: translations, as: .vector3)
        animate("rotation", ofNode: index, frames: rotations, as: .vector4)
    }

    private mutating func add(_ mesh: Mesh) {
        let vertices = VertexAttributes(mesh)
        let bounds: JSON = ["min": vertices.low.map(Double.init), "max": vertices.high.map(Double.init)]
        let positions = buffer.add(vertices.positions, as: .vector3, details: bounds)
        let normals = buffer.add(vertices.normals, as: .vector3)
        let colours = buffer.add(vertices.colours, as: .vector4, details: ["normalized": true])
        let indices = buffer.add(mesh.indices, as: .scalar)
        let attributes: JSON = ["POSITION": positions, "NORMAL": normals, "COLOR_0": colours]
        let primitive: JSON = ["attributes": attributes, "indices": indices, "material": 0]
        meshes.append(["primitives": [primitive]])
    }

    /// A property that never changes gets no channel.
    private mutating func animate(
        _ path: String,
        ofNode node: Int,
        frames: [[Double]],
        as type: GLTFBuffer.ElementType
    ) {
        guard frames.contains(where: { $0 != frames[0] }) else { return }
        let target: JSON = ["node": node, "path": path]
        let output = buffer.add(frames.joined().map(Float.init), as: type)
        channels.append(["sampler": samplers.count, "target": target])
        samplers.append(["input": timesAccessor, "output": output])
    }

    private static func appendChunk(_ content: [UInt8], type: String, to file: inout [UInt8]) {
        file += word(content.count)
        file += type.utf8
        file += content
    }

    private static func word(_ number: Int) -> [UInt8] {
        withUnsafeBytes(of: UInt32(clamping: number).littleEndian, Array.init)
    }
}
