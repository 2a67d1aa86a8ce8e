export { coordinateOf, type BakedModel } from './bake.ts';
export { BONE_FLOATS } from './bones.ts';
export { checkModelSize } from './limits.ts';
export * from './read-model.ts';
export { applyTextures, type TexturedSpan } from './textures.ts';
export * from './turn.ts';
