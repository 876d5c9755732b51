import Foundation
import PackagePlugin

/// Puts a target's `Assets` folder into the binary. SwiftPM's own `embedInCode` takes a minute for 150 kB.
@main
struct EmbedAssets: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        guard let module = target as? SwiftSourceModuleTarget else { return [] }
        let folder = module.directoryURL.appending(path: "Assets")
        let names = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter(isAsset).sorted()
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedAssets.swift")
        let command = try Command.buildCommand(
            displayName: "Embedding the assets of \(target.name)",
            executable: context.tool(named: "AssetEmbedder").url,
            arguments: [output.path, folder.path] + names,
            inputFiles: names.map { folder.appending(path: $0) },
            outputFiles: [output]
        )
        return [command]
    }

    /// Not a folder, and not hidden.
    private func isAsset(_ path: String) -> Bool {
        let isHidden = path.hasPrefix(".") || path.contains("/.")
        let hasEnding = path.contains(".")
        return hasEnding && !isHidden
    }
}
