/// The heights of a city's flat layers, in metres. They lie a few centimetres apart, which from the saddle is far
/// enough for the depth buffer.
enum Layer {
    static let bareGround = -0.2
    static let square = -0.16
    static let grass = -0.14
    static let wood = -0.12
    static let water = -0.1
    static let pavement = -0.07
    static let path = -0.035
    static let road = 0.0
    static let roadPaint = 0.02
    /// The games' marks, and the rider's wheels.
    static let top = 0.04
}
