export interface BrandTable {
  brands: {
    id: string;
    owner_id: number;
    /** Of the file. */
    digest: string;
    name: string;
    bytes: number;
    created_at: number;
    /** JSON: the file without its pictures' bytes, which a page does not need. */
    outline: string;
    /** JSON. */
    file: string;
  };
}
