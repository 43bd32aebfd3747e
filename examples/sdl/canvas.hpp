// A window to draw boxes, discs and text in. Nothing here knows the game.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string_view>
#include <vector>

#include <SDL.h>

class Canvas {
public:
    Canvas(const char* title, int width, int height)
        : window_(SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                   height, 0),
                  SDL_DestroyWindow) {
        check(window_ != nullptr);
        renderer_.reset(SDL_CreateRenderer(window_.get(), -1, 0));
        check(renderer_ != nullptr);
        // One white disc with a soft rim, which `disc` tints and stretches. The renderer owns it.
        std::vector<Uint32> pixels;
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x < 64; ++x) {
                const double cover = std::clamp(31.5 - std::hypot(x - 31.5, y - 31.5), 0.0, 1.0);
                pixels.push_back(static_cast<Uint32>(255 * cover) << 24 | 0xffffff);
            }
        }
        SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
        disc_ = SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888,
                                  SDL_TEXTUREACCESS_STATIC, 64, 64);
        check(SDL_UpdateTexture(disc_, nullptr, pixels.data(), 64 * 4) == 0);
        SDL_SetTextureBlendMode(disc_, SDL_BLENDMODE_BLEND);
    }

    void box(SDL_Rect area, SDL_Color color) {
        SDL_SetRenderDrawColor(renderer_.get(), color.r, color.g, color.b, 255);
        SDL_RenderFillRect(renderer_.get(), &area);
    }

    /// `squeeze` is from 1 for a disc that lies flat to 0 for one on its edge.
    void disc(SDL_Point center, int radius, SDL_Color color, double squeeze = 1) {
        const int half = std::max(static_cast<int>(radius * squeeze), 2);
        const SDL_Rect area{center.x - half, center.y - radius, 2 * half, 2 * radius};
        SDL_SetTextureColorMod(disc_, color.r, color.g, color.b);
        SDL_RenderCopy(renderer_.get(), disc_, nullptr, &area);
    }

    /// Draws digits and the letters a to z, and leaves a gap for anything else.
    void text(SDL_Point center, std::string_view words, SDL_Color color) {
        // A glyph is five rows of three dots, an octal digit a row.
        constexpr std::string_view letters = "0123456789abcdefghijklmnopqrstuvwxyz";
        constexpr std::array glyphs{075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122,
                                    075757, 075717, 025755, 065656, 034443, 065556, 074647, 074644,
                                    034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
                                    025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552,
                                    055775, 055255, 055222, 071247};
        int left = center.x - 6 * static_cast<int>(words.size()) + 2;
        for (const char letter : words) {
            const std::size_t index = letters.find(letter);
            for (int dot = 0; dot < 15 && index < glyphs.size(); ++dot) {
                if ((glyphs[index] >> (14 - dot) & 1) != 0)
                    box({left + dot % 3 * 3, center.y - 7 + dot / 3 * 3, 3, 3}, color);
            }
            left += 12;
        }
    }

    void show() { SDL_RenderPresent(renderer_.get()); }

    /// Saves what has been drawn, and not yet shown, as a BMP file.
    void save(const char* path) {
        SDL_Rect area;
        SDL_RenderGetViewport(renderer_.get(), &area);
        const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> shot{
            SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 24, SDL_PIXELFORMAT_BGR24),
            SDL_FreeSurface};
        check(shot &&
              SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_BGR24, shot->pixels,
                                   shot->pitch) == 0 &&
              SDL_SaveBMP(shot.get(), path) == 0);
    }

private:
    static void check(bool has_worked) {
        if (!has_worked)
            throw std::runtime_error{SDL_GetError()};
    }

    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_{nullptr, SDL_DestroyRenderer};
    SDL_Texture* disc_ = nullptr;
};
