// A textured sprite with premultiplied alpha.
uniform sampler2D spriteTexture;

in vec2 uv;
flat in vec4 tint;
out vec4 fragColor;

void main() { fragColor = tint * texture(spriteTexture, uv); }
