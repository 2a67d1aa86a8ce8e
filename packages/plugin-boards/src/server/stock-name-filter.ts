import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Whether a name is free of English profanity, however it is spelt. */
export function isClean(name: string): boolean {
  return !matcher.hasMatch(name.replace(/\p{Default_Ignorable_Code_Point}/gu, ''));
}
