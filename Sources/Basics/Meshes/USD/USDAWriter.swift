/// A model as the text form of USD, in metres. Apple's viewer shows no vertex colours, so each colour is a material.
struct USDAWriter {
    private static let timeCodesPerSecond = 60.0
    private static let roughness = 0.7

    private let model: Model
    private var lines: [String] = []

    var text: String { lines.joined(separator: "\n") + "\n" }

    init(_ model: Model) {
        self.model = model
        writeHeader()
        lines.append(#"def Xform "Model" (kind = "component") {"#)
        writeMaterials()
        writeChildren(of: nil)
        lines.append("}")
    }

    private mutating func writeHeader() {
        lines += [
            "#usda 1.0",
            "(",
            #"defaultPrim = "Model""#,
            "metersPerUnit = 1",
            #"upAxis = "Y""#,
            "timeCodesPerSecond = \(Self.timeCodesPerSecond)",
            "startTimeCode = 0",
            "endTimeCode = \(Self.timeCode(model.times.last ?? 0))",
            ")",
        ]
    }

    private mutating func writeMaterials() {
        let colours = Set(model.nodes.flatMap { $0.mesh.vertices.map(\.colour) })
        lines.append(#"def Scope "Materials" {"#)
        for colour in colours.sorted() {
            lines += [
                #"def Material "\#(Self.name(of: colour))" {"#,
                "token outputs:surface.connect = <\(Self.path(of: colour))/Surface.outputs:surface>",
                #"def Shader "Surface" {"#,
                #"uniform token info:id = "UsdPreviewSurface""#,
                "color3f inputs:diffuseColor = \(Self.tuple(colour.inLinearLight))",
                "float inputs:roughness = \(Self.roughness)",
                "token outputs:surface",
                "}",
                "}",
            ]
        }
        lines.append("}")
    }

    // MARK: The tree

    private mutating func writeChildren(of parent: Int?) {
        for (index, node) in model.nodes.enumerated() where node.parent == parent {
            let name = String(node.name.map { $0.isASCII && $0.isLetter ? $0 : "_" })
            lines.append(#"def Xform "\#(name)_\#(index)" {"#)
            writePlacements(node.placements)
            writeMesh(node.mesh)
            writeChildren(of: index)
            lines.append("}")
        }
    }

    private mutating func writePlacements(_ placements: [Placement]) {
        let rotations = placements.map(\.rotation).map { Self.tuple([$0.w, $0.x, $0.y, $0.z]) }
        writeAttribute("double3 xformOp:translate", values: placements.map { Self.tuple($0.position) })
        writeAttribute("quatf xformOp:orient", values: rotations)
        lines.append(#"uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:orient"]"#)
    }

    /// There is one value, or one for each of the model's times.
    private mutating func writeAttribute(_ declaration: String, values: [String]) {
        if Set(values).count == 1 {
            lines.append("\(declaration) = \(values[0])")
            return
        }
        let samples = zip(model.times, values).map { time, value in "\(Self.timeCode(time)): \(value)" }
        lines.append("\(declaration).timeSamples = {\(samples.joined(separator: ", "))}")
    }

    private mutating func writeMesh(_ mesh: Mesh) {
        for (colour, part) in mesh.partsByColour.sorted(by: { $0.key < $1.key }) {
            let positions = part.vertices.map(\.position)
            let low = positions.reduce(positions[0], pointwiseMin)
            let high = positions.reduce(positions[0], pointwiseMax)
            lines += [
                #"def Mesh "\#(Self.name(of: colour))" (prepend apiSchemas = ["MaterialBindingAPI"]) {"#,
                #"uniform token subdivisionScheme = "none""#,
                "float3[] extent = \(Self.list([low, high]))",
                "int[] faceVertexCounts = \([Int](repeating: 3, count: part.indices.count / 3))",
                "int[] faceVertexIndices = \(part.indices)",
                "point3f[] points = \(Self.list(positions))",
                #"normal3f[] normals = \#(Self.list(part.vertices.map(\.normal))) (interpolation = "vertex")"#,
                "rel material:binding = <\(Self.path(of: colour))>",
                "}",
            ]
        }
    }

    // MARK: Values

    private static func name(of colour: Colour) -> String { "colour_" + String(colour, radix: 16) }

    private static func path(of colour: Colour) -> String { "/Model/Materials/" + name(of: colour) }

    private static func timeCode(_ seconds: Double) -> String { number(seconds * timeCodesPerSecond) }

    private static func list(_ vectors: [Vector]) -> String {
        "[" + vectors.map { tuple($0) }.joined(separator: ", ") + "]"
    }

    private static func tuple(_ vector: Vector) -> String { tuple([vector.x, vector.y, vector.z]) }

    private static func tuple(_ values: [Double]) -> String {
        "(" + values.map(number).joined(separator: ", ") + ")"
    }

    /// To a tenth of a millimetre.
    private static func number(_ value: Double) -> String {
        String((value * 10_000).rounded() / 10_000)
    }
}
