export interface Bar {
  label: string;
  amount: number;
  /** What it would be without the filters. It is drawn faintly behind. */
  whole: number;
  shown: string;
  spoken: string;
  isChosen: boolean;
  /** Left out for a gap, which can be read but not chosen. */
  choose?: () => void;
}
