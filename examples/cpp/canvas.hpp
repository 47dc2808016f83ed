// Smooth circles and a small font, so that the game needs nothing but SDL2.

#pragma once

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <string_view>
#include <vector>

// Its textures belong to the renderer, and go when that is destroyed.
class Canvas {
public:
    enum Shape { disc, ring, stone };

    explicit Canvas(SDL_Renderer *renderer)
        : renderer_(renderer), shapes_{paint(disc), paint(ring), paint(stone)} {}

    void fill(SDL_Rect rect, SDL_Color color) {
        SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
        SDL_RenderFillRect(renderer_, &rect);
    }

    void circle(Shape shape, SDL_Point centre, int radius, SDL_Color color) {
        const SDL_Rect rect{centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
        SDL_SetTextureColorMod(shapes_[shape], color.r, color.g, color.b);
        SDL_SetTextureAlphaMod(shapes_[shape], color.a);
        SDL_RenderCopy(renderer_, shapes_[shape], nullptr, &rect);
    }

    // Writes capitals around `centre`, with each dot of the font `dot` pixels wide.
    void text(std::string_view words, SDL_Point centre, int dot, SDL_Color color) {
        int left = centre.x - (6 * int(words.size()) - 1) * dot / 2;
        const int top = centre.y - 7 * dot / 2;
        for (char letter : words) {
            const size_t glyph = letters.find(char(SDL_toupper(letter)));
            for (int at = 0; glyph != letters.npos && at < 35; at++) {
                const int x = at % 5, y = at / 5;
                if (glyphs[glyph] >> (8 * (6 - y) + 4 - x) & 1)
                    fill({left + x * dot, top + y * dot, dot, dot}, color);
            }
            left += 6 * dot;
        }
    }

private:
    // A byte for each of a glyph's seven rows, top first, and a bit for each of five columns.
    static constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.:";
    static constexpr Uint64 glyphs[] = {
        0x0e11111f111111, 0x1e11111e11111e, 0x0e11101010110e, 0x1e11111111111e, 0x1f10101e10101f,
        0x1f10101e101010, 0x0e11101311110e, 0x1111111f111111, 0x0e04040404040e, 0x0101010101110e,
        0x11121418141211, 0x1010101010101f, 0x111b1511111111, 0x11191513111111, 0x0e11111111110e,
        0x1e11111e101010, 0x0e11111115120d, 0x1e11111e121111, 0x0e11100e01110e, 0x1f040404040404,
        0x1111111111110e, 0x111111110a0a04, 0x11111111151b11, 0x11110a040a1111, 0x11110a04040404,
        0x1f01020408101f, 0x0e11111511110e, 0x040c040404040e, 0x0e11010608101f, 0x0e11010601110e,
        0x02060a121f0202, 0x1f101e0101110e, 0x0e10101e11110e, 0x1f010204040404, 0x0e11110e11110e,
        0x0e11110f01010e, 0x00000000000004, 0x00000400000400};

    // A white shape, which circle() tints.
    SDL_Texture *paint(Shape shape) {
        constexpr int radius = 32, side = 2 * radius;
        std::vector<SDL_Color> pixels;
        for (int at = 0; at < side * side; at++) {
            const double x = at % side + 0.5 - radius, y = at / side + 0.5 - radius;
            const double depth = radius - std::hypot(x, y);
            const double cover = (shape == ring ? std::min(depth, 7 - depth) : depth) / 1.5;
            const double shade = shape == stone ? std::hypot(x + 11, y + 11) / side : 0;
            const auto light = Uint8(255 * (1 - 0.6 * shade * shade));
            pixels.push_back({light, light, light, Uint8(255 * std::clamp(cover, 0.0, 1.0))});
        }
        SDL_Texture *texture = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32,
                                                 SDL_TEXTUREACCESS_STATIC, side, side);
        SDL_UpdateTexture(texture, nullptr, pixels.data(), side * sizeof(SDL_Color));
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        return texture;
    }

    SDL_Renderer *renderer_;
    SDL_Texture *shapes_[3];
};
