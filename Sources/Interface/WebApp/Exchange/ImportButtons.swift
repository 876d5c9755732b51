import TextFormats

/// For files, and where there is a mouse for a folder too.
struct ImportButtons: View {
    var body: Markup {
        ImportFilesButton()
        Label(.button([], "if-mouse")) {
            "Import a folder"
            Input(.class("unseen"), .type("file"), .flag("webkitdirectory"), .flag("data-import"))
        }
    }
}

struct ImportFilesButton: View {
    var body: Markup {
        Label(.button()) {
            Icon.upload
            "Import"
            Input(.class("unseen"), .type("file"), .flag("multiple"), .flag("data-import"))
        }
    }
}

struct RestoreButton: View {
    var body: Markup {
        Label(.button()) {
            Icon.upload
            "Restore a backup"
            Input(.class("unseen"), .type("file"), .data("import", "/api/restore"))
        }
    }
}
