internal import CPNG

/// Reads PNG pictures, by libpng.
public enum LibPNG {
    /// It is a `PNGDecoder`. The size is checked before any pixel is unpacked.
    @Sendable public static func pixels(of png: [UInt8], side: Int) -> [UInt8]? {
        // libpng keeps pointers to the image and the file between its calls.
        let image = UnsafeMutablePointer<png_image>.allocate(capacity: 1)
        image.initialize(to: png_image())
        image.pointee.version = png_uint_32(PNG_IMAGE_VERSION)
        defer {
            png_image_free(image)
            image.deallocate()
        }
        return png.withUnsafeBytes { file in
            guard png_image_begin_read_from_memory(image, file.baseAddress, file.count) != 0 else { return nil }
            // libpng would take sixteen bits to a channel for light, and change the numbers.
            let hasEightBits = image.pointee.format & PNG_FORMAT_FLAG_LINEAR == 0
            guard image.pointee.width == side, image.pointee.height == side, hasEightBits else { return nil }

            image.pointee.format = png_format_rgba
            var pixels = [UInt8](repeating: 0, count: side * side * 4)
            return png_image_finish_read(image, nil, &pixels, 0, nil) != 0 ? pixels : nil
        }
    }
}
