import TextFormats

/// Panels to swipe through, with arrows for a mouse. Its script adds the dots.
struct FigureCarousel: View {
    struct Panel {
        let name: String
        let content: Markup

        init(name: String, @ViewBuilder content: () -> Markup) {
            self.name = name
            self.content = content()
        }
    }

    let panels: [Panel]
    let startIndex: Int

    var body: Markup {
        Div(.class("paging")) {
            CarouselArrow(label: "Previous", icon: .left, step: -1)
            Div(.class("dots"))
            CarouselArrow(label: "Next", icon: .right, step: 1)
        }
        Div(.class("carousel"), .data("start", String(startIndex))) {
            for panel in panels {
                Section(.ariaLabel(panel.name)) { panel.content }
            }
        }
    }
}

private struct CarouselArrow: View {
    let label: String
    let icon: Icon
    let step: Int

    var body: Markup {
        Button(.type("button"), .button([.icon, .quiet]), .data("by", String(step)), .ariaLabel(label)) { icon }
    }
}
