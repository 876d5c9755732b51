/// Gives the pixels of a square PNG picture with that side, row by row, as red, green, blue and alpha.
/// Nil if it is damaged, or of another size. iOS has no libpng, so an app brings its own, or none.
public typealias PNGDecoder = @Sendable (_ png: [UInt8], _ side: Int) -> [UInt8]?
